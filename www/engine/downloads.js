/**
 * Passes a successful response on, and throws for any other.
 * @param {Response} response
 */
export function successful(response) {
  if (!response.ok) throw new Error(`HTTP ${response.status} for ${response.url}`);
  return response;
}

/**
 * A download that all its callers share. One that fails is forgotten, so that the next caller tries again.
 * @template T
 * @param {() => Promise<T>} download
 */
export function shared(download) {
  /** @type {Promise<T> | undefined} */
  let result;
  const forget = () => {
    result = undefined;
  };
  const get = () => {
    if (!result) (result = download()).catch(forget);
    return result;
  };
  return { get, forget };
}
