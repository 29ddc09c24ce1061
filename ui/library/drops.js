// Files dropped on the window. Linux reports them to Rust; other systems hand them to the page.

import { isShowing, navigate } from "../shell/router.js";

/** @param {File[] | null} files Null when Rust holds them. */
async function receive(files) {
  const { importDropped } = await import("./import.js");
  if (!isShowing("library")) await navigate("library");
  await importDropped(files);
}

/** @param {DragEvent} event */
function welcomeFiles(event) {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
}

export function watchForDrops() {
  addEventListener("files-dropped", () => receive(null));
  // The last of these two events decides whether the drop happens. It is `dragenter` if the element under the pointer
  // has only just changed.
  addEventListener("dragenter", welcomeFiles);
  addEventListener("dragover", welcomeFiles);
  addEventListener("drop", (event) => {
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) receive(files);
  });
}
