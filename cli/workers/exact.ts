import { print } from '../print';

/** Byte for byte to a file or a pipe. At a terminal, nothing in it may steer that. */
export function printExact(content: string | Buffer): void {
  if (process.stdout.isTTY) print(content.toString());
  else process.stdout.write(content);
}
