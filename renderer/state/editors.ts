// What the person is writing on rows. It lives here so that it outlasts the row's component.
import { create } from 'zustand';
import type { Attachment } from '#core/model/answer';

export interface ReplyDraft {
  text: string;
  attachments: Attachment[];
}

export interface Editor {
  /** The rev that was showing when the reply box opened. Absent while it is shut. */
  replyingTo?: number;
  /** The id of the delivered answer that is being corrected. */
  corrects?: string;
}

export const EMPTY_DRAFT: ReplyDraft = { text: '', attachments: [] };

export const useEditors = create<Record<number, Editor>>(() => ({}));
export const useDrafts = create<Record<number, ReplyDraft>>(() => ({}));

function without<Value>(rows: Record<number, Value>, item: number): Record<number, Value> {
  const { [item]: _, ...rest } = rows;
  return rest;
}

export const openEditor = (item: number, editor: Editor): void =>
  useEditors.setState((editors) => ({ [item]: { ...editors[item], ...editor } }));

/** The draft stays for when the box is opened again. */
export const closeEditor = (item: number): void =>
  useEditors.setState((editors) => without(editors, item), true);

export const editDraft = (item: number, edit: (draft: ReplyDraft) => Partial<ReplyDraft>): void =>
  useDrafts.setState(({ [item]: draft = EMPTY_DRAFT }) => ({ [item]: { ...draft, ...edit(draft) } }));

export const discardDraft = (item: number): void =>
  useDrafts.setState((drafts) => without(drafts, item), true);
