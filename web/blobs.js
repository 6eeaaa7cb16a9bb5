// What is too large for localStorage, in IndexedDB. These reject if the browser refuses.
const STORE = "blobs";

/**
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<any>} the request's result, once it is safely stored
 */
function inTransaction(mode, ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("vzorce");
    opening.onerror = reject;
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, mode);
      const request = ask(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  });
}

/**
 * @param {string} key
 * @returns {Promise<Uint8Array | undefined>}
 */
export const loadBlob = (key) => inTransaction("readonly", (store) => store.get(key));

/**
 * @param {string} key
 * @param {Uint8Array} bytes none to remove it
 */
export async function saveBlob(key, bytes) {
  await inTransaction("readwrite", (store) => (bytes.length > 0 ? store.put(bytes, key) : store.delete(key)));
}
