import { safeStorage } from 'electron';
import type { Keychain } from '../store/key';

/** Electron 41 has only the synchronous calls, and 45 deprecates them. Its asynchronous ones read what they wrote. */
const isAsync = (): boolean => 'encryptStringAsync' in safeStorage;

/** With no keyring to talk to, Chromium on Linux encrypts with a password that is in its source. */
const protectsNothing = (): boolean =>
  process.platform === 'linux' && ['basic_text', 'unknown'].includes(safeStorage.getSelectedStorageBackend());

export const keychain: Keychain = {
  async isAvailable() {
    if (protectsNothing()) return false;
    return isAsync() ? safeStorage.isAsyncEncryptionAvailable() : safeStorage.isEncryptionAvailable();
  },
  encrypt: async (text) =>
    isAsync() ? safeStorage.encryptStringAsync(text) : safeStorage.encryptString(text),
  decrypt: async (bytes) =>
    isAsync() ? (await safeStorage.decryptStringAsync(bytes)).result : safeStorage.decryptString(bytes),
};
