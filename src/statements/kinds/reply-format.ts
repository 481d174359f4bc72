// What the form of questions, the file that it saves and the reader of that file agree on.

export const FORM_MARK = '<meta name="hostel" content="questions">';
export const LONGEST_ANSWER = 4000;
/** With one answer. */
export const MOST_FILES = 20;

export const isReply = (text: string) => /^\s*\{\s*"hostel":\s*"answers"/.test(text.slice(0, 100));

/** A client may send back the form itself. */
export const isForm = (text: string) => text.slice(0, 1000).includes(FORM_MARK);
