// The `docket` command of an npm install runs this before it opens the window.
import { electronRuntime } from './electron-runtime.mjs';

electronRuntime();
