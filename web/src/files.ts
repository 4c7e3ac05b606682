// The clipboard, uploads and downloads.

import { isHandheld } from "./device";
import { element } from "./elements";
import { tell, type Upload } from "./news";
import { say } from "./words";

/** One byte more than any reader takes, so that the game refuses the file in its own words. */
const MOST_BYTES = (256 << 20) + 1;

async function read(file: File): Promise<Upload> {
  const bytes = await file
    .slice(0, MOST_BYTES)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  return { name: file.name, bytes: new Uint8Array(bytes) };
}

async function open(files: Iterable<File>): Promise<void> {
  for (const Dropped of await Promise.all([...files].map(read))) tell({ Dropped });
}

function receive(event: Event, data: DataTransfer | null): void {
  if (event.target instanceof HTMLTextAreaElement && !data?.files.length) return;
  event.preventDefault();
  if (data?.files.length) void open(data.files);
  else tell({ Incoming: { Pasted: data?.getData("text") ?? "" } });
}

export function listenForFiles(): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("paste", (event) => receive(event, event.clipboardData));
}

export function chooseFile(): Promise<Upload | null> {
  return new Promise((chosen) => {
    const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
    input.onchange = input.oncancel = () => {
      input.remove();
      chosen(input.files?.[0] ? read(input.files[0]) : null);
    };
    // iOS collects one that is not in the page, while its picker is open.
    document.body.append(input);
    input.click();
  });
}

export function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function paste(): Promise<void> {
  try {
    tell({ Incoming: { Pasted: await navigator.clipboard.readText() } });
  } catch {
    tell({ Incoming: "PasteRefused" });
  }
}

export async function copy(text: string): Promise<void> {
  const isShared = /^https?:\S+$/.test(text) && "share" in navigator && isHandheld();
  const copied = (async () => navigator.clipboard.writeText(text))().then(() => tell({ Incoming: "Copied" }));
  if (isShared) navigator.share({ url: text }).catch(() => {});
  await copied.catch(() => {
    const field = element<HTMLTextAreaElement>("#to-copy textarea");
    element("#to-copy span").textContent = say("page-copy");
    field.value = text;
    element<HTMLDialogElement>("#to-copy").showModal();
    field.select();
  });
}
