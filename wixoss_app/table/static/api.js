// HTTP requests to the server, with a notice while it compiles.

import { getElement, showNotice } from "./dom.js";

const STATUS_POLL_INTERVAL_MS = 700;
const COMPILING_MESSAGE = "Compiling. This takes up to a minute, the first time only…";

export class RequestError extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** Poll whether the server is compiling. Return a function that stops the polling. */
function startStatusPolling() {
  let isWaiting = true;
  const timer = setInterval(async () => {
    const status = await fetch("/api/status")
      .then((response) => response.json())
      .catch(() => ({}));
    if (isWaiting && status.compiling) showNotice(COMPILING_MESSAGE);
  }, STATUS_POLL_INTERVAL_MS);
  return () => {
    isWaiting = false;
    clearInterval(timer);
    if (getElement("notice").textContent === COMPILING_MESSAGE) showNotice(null);
  };
}

async function sendRequest(path, options) {
  const stopPolling = startStatusPolling();
  const response = await fetch(path, options)
    .catch(() => Promise.reject(new RequestError("The server does not answer. Is it still running?")))
    .finally(stopPolling);
  if (response.ok) return response;
  if (response.status === 413) throw new RequestError("That is larger than the 64 KiB that a deck may be.");
  const { error } = await response.json().catch(() => ({}));
  throw new RequestError(error ?? `The server failed (${response.status}); see its terminal.`, response.status);
}

export const getJson = async (path) => (await sendRequest(path)).json();
export const postBody = async (path, body) => (await sendRequest(path, { method: "POST", body })).json();
export const postJson = (path, data) => postBody(path, JSON.stringify(data));

export async function downloadFile(path, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await (await sendRequest(path)).blob());
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
