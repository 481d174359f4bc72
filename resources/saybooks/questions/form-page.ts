// How the form of questions looks and behaves in the client's browser. Neither text holds anything from the books.
import { MOST_FILES } from '../../../src/statements/kinds/reply-format.ts';

export const STYLE = `
:root { color-scheme: light dark; --paper: #f4f4f2; --card: #fff; --ink: #1c1c1e; --quiet: #55555c; --edge: #85858c; --accent: #0b5cc4; --on-accent: #fff; --bad: #b3261e; }
@media (prefers-color-scheme: dark) { :root { --paper: #1b1b1d; --card: #29292c; --ink: #f2f2f4; --quiet: #b4b4bb; --accent: #7db4ff; --on-accent: #10131a; --bad: #ff9c94; } }
* { box-sizing: border-box; }
html { scroll-padding-bottom: 160px; }
body { margin: 0; background: var(--paper); color: var(--ink); font: 19px/1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
main { max-width: 720px; margin: 0 auto; padding: 16px 16px 32px; }
h1 { font-size: 30px; line-height: 1.2; }
h2 { margin: 32px 0 0; font-size: 22px; }
fieldset { min-width: 0; margin: 16px 0; padding: 18px; border: 0; border-radius: 12px; background: var(--card); break-inside: avoid; }
legend { float: left; width: 100%; padding: 0; }
legend b { margin-right: 8px; font-size: 22px; }
small { display: block; color: var(--quiet); font-size: 16px; }
label { display: block; clear: both; padding-top: 12px; font-weight: 600; white-space: pre-line; }
textarea, input { display: block; width: 100%; margin-top: 6px; padding: 12px; border: 1px solid var(--edge); border-radius: 8px; background: none; color: inherit; font: 400 19px/1.4 system-ui, sans-serif; resize: vertical; }
button, .button { position: relative; min-height: 46px; padding: 10px 16px; border: 1px solid var(--edge); border-radius: 8px; background: none; color: var(--accent); font: 600 17px/1.4 system-ui, sans-serif; cursor: pointer; }
.button input { position: absolute; inset: 0; height: 100%; margin: 0; opacity: 0; cursor: pointer; }
:focus-visible, .button:focus-within { outline: 3px solid var(--accent); outline-offset: 1px; }
.buttons { display: flex; flex-wrap: wrap; gap: 10px; margin: 12px 0 0; }
ul { margin: 0; padding: 0; list-style: none; }
li { display: flex; gap: 10px; align-items: center; justify-content: space-between; margin-top: 8px; }
li button { flex: none; border: 0; }
[role=alert], .notice { color: var(--bad); font-weight: 600; }
[role=alert]:empty { margin: 0; }
footer { position: sticky; bottom: 0; display: flex; flex-wrap: wrap; gap: 8px 16px; align-items: center; padding: 12px max(16px, 50% - 344px); border-top: 1px solid var(--edge); background: var(--card); }
footer p { flex: 1 1 140px; margin: 0; font-size: 17px; }
#save { border: 0; background: var(--accent); color: var(--on-accent); font-size: 19px; }
@media print { footer, .buttons { display: none; } }
`;

/** The saved file grows by a third, and must stay within what the app reads. Most mail stops sooner. */
const [MOST_MB, MAIL_MB] = [35, 14];

export const SCRIPT = `
'use strict';
document.getElementById('preview').remove();
const reply = JSON.parse(document.body.dataset.reply);
const status = document.querySelector('[role=status]');
const cards = Array.from(document.querySelectorAll('fieldset'), (element) => ({
  element,
  asked: JSON.parse(element.dataset.asked),
  fields: Array.from(element.querySelectorAll('[name]')),
  files: [],
}));
let isSaved = true;
let adding = Promise.resolve();

const isAnswered = (card) => card.files.length > 0 || card.fields.some((field) => field.value.trim());
const megabytes = () => cards.flatMap((card) => card.files).reduce((sum, file) => sum + file.size, 0) / 1048576;

// What is typed is kept in this browser until it is saved, where the browser allows that.
const keyOf = (card, field) => [reply.books, card.element.dataset.asked, field.parentNode.firstChild.data].join();
function eachDraft(some, use) {
  try {
    for (const card of some) for (const field of card.fields) use(keyOf(card, field), field);
  } catch (refused) {}
}

function showCount() {
  const questions = cards.slice(0, -1);
  status.textContent = questions.filter(isAnswered).length + ' of ' + questions.length + ' answered';
}

function changed(card) {
  isSaved = false;
  eachDraft([card], (key, field) => localStorage.setItem(key, field.value));
  showCount();
}

// A phone's photo is made smaller, so that several fit in an email. Any other file goes as it is.
async function smaller(file) {
  if (file.type !== 'image/jpeg' || file.size < 1500000) return file;
  try {
    const picture = await createImageBitmap(file);
    const scale = Math.min(1, 2600 / Math.max(picture.width, picture.height));
    const canvas = document.createElement('canvas');
    canvas.width = picture.width * scale;
    canvas.height = picture.height * scale;
    canvas.getContext('2d').drawImage(picture, 0, 0, canvas.width, canvas.height);
    const blob = await new Promise((done) => canvas.toBlob(done, 'image/jpeg', 0.8));
    return blob.size < file.size ? blob : file;
  } catch (unreadable) {
    return file;
  }
}

const base64Of = (blob) =>
  new Promise((done, fail) => {
    const reader = new FileReader();
    reader.onload = () => done(reader.result.slice(reader.result.lastIndexOf(',') + 1));
    reader.onerror = () => fail(new Error('it could not be read.'));
    reader.readAsDataURL(blob);
  });

async function add(card, chosen) {
  const blob = await smaller(chosen);
  if (blob.size === 0) throw new Error('it is empty.');
  if (card.files.length === ${MOST_FILES}) throw new Error('an answer takes up to ${MOST_FILES} files.');
  if (megabytes() + blob.size / 1048576 > ${MOST_MB})
    throw new Error('all files together may come to ${MOST_MB} MB. Please send it separately.');
  const file = { name: chosen.name, size: blob.size, base64: await base64Of(blob) };
  card.files.push(file);
  const item = card.element.querySelector('ul').appendChild(document.createElement('li'));
  const remove = Object.assign(document.createElement('button'), { type: 'button', textContent: 'Remove' });
  remove.setAttribute('aria-label', 'Remove ' + file.name);
  remove.onclick = () => {
    card.files.splice(card.files.indexOf(file), 1);
    item.remove();
    changed(card);
  };
  item.append(file.name, remove);
  changed(card);
}

function addAll(card, files) {
  const alert = card.element.querySelector('[role=alert]');
  alert.textContent = '';
  for (const file of Array.from(files))
    adding = adding.then(() => add(card, file)).catch((error) => alert.append(file.name + ' was not added: ' + error.message + ' '));
}

cards.forEach((card, at) => {
  const picker = card.element.querySelector('[type=file]');
  picker.onchange = () => {
    addAll(card, picker.files);
    picker.value = '';
  };
  card.element.ondrop = (event) => addAll(card, event.dataTransfer.files);
  for (const field of card.fields) field.oninput = () => changed(card);
  const same = card.element.querySelector('.same');
  if (same)
    same.onclick = () => {
      for (const field of card.fields)
        field.value = (cards[at - 1].fields.find((above) => above.name === field.name) || field).value;
      changed(card);
    };
});
// A file that is dropped on the page would otherwise open in its place.
ondragover = ondrop = (event) => void (event.dataTransfer.types.includes('Files') && event.preventDefault());
onbeforeunload = (event) => void (isSaved || event.preventDefault());

document.getElementById('save').onclick = async () => {
  await adding;
  const answers = cards.filter(isAnswered).map((card) => ({
    ...card.asked,
    ...Object.fromEntries(card.fields.map((field) => [field.name, field.value])),
    files: card.files.map(({ name, base64 }) => ({ name, base64 })),
  }));
  if (answers.length === 0) return void (status.textContent = 'Nothing is filled in yet.');
  const { books, client, name } = reply;
  const all = { hostel: 'answers', version: 1, books, client, saved_at: new Date().toISOString(), answers };
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([JSON.stringify(all, null, 1)], { type: 'application/json' }));
  link.download = name;
  link.click();
  isSaved = true;
  eachDraft(cards, (key) => localStorage.removeItem(key));
  const large = megabytes() > ${MAIL_MB} ? ' It may be too large to attach, so you may need to share it as a link.' : '';
  status.textContent = 'Saved as “' + name + '”, usually in Downloads. Now email that file to your bookkeeper.' + large;
};

eachDraft(cards, (key, field) => (field.value = localStorage.getItem(key) || field.value));
showCount();
`;
