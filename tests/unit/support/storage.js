// A browser's storage in memory, which tests can fill up, refuse and share between tabs.

export class MemoryStore extends Map {
  full = false;
  getItem = (key) => this.get(key) ?? null;
  removeItem = (key) => this.delete(key);
  key = (index) => [...this.keys()][index];
  setItem(key, text) {
    if (this.full) throw new DOMException('', 'QuotaExceededError');
    this.set(key, text);
  }
  get length() {
    return this.size;
  }
}

export class MemoryDatabase {
  entries = new Map();
  refused = false;
  lost = false;

  async get(ids) {
    this.#check();
    return ids.map((id) => structuredClone(this.entries.get(id)));
  }

  async summaries() {
    this.#check();
    return [...this.entries.values()].flatMap(({ summary }) => summary ?? []);
  }

  async page(after) {
    this.#check();
    return after ? [] : [...this.entries];
  }

  async update(revisions, settle) {
    this.#check();
    return revisions.map((revision) => {
      const stored = this.entries.get(revision.id);
      const saved = settle(revision, stored, () => this.entries.set(`aside:${revision.id}`, stored));
      this.entries.set(saved.id, structuredClone(saved));
      return saved;
    });
  }

  #check() {
    if (this.refused) throw Object.assign(new Error('No IndexedDB'), { code: 'storage-forbidden' });
    if (this.lost) throw new DOMException('Connection lost', 'UnknownError');
  }
}
