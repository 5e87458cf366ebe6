export const RECORD_STYLES = new URL('./records.css', import.meta.url);
