import { errorText } from '../i18n/text';
import { toast } from '../state/toasts';

/** Gives the outcome, or shows the refusal in the person's language and gives nothing. */
export async function attempt<Value>(outcome: Promise<Value>): Promise<{ value: Value } | undefined> {
  try {
    return { value: await outcome };
  } catch (error) {
    toast({ text: errorText(error), tone: 'error' });
    return undefined;
  }
}
