// What must be true of every screen, whatever its size, its language and its size of text.

/** Runs in the page, so it stands alone. Names what is covered, cut off or on top of other text. */
export function layoutFaults() {
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector(".screen");
  const name = (element) => `${element.dataset.action ?? element.className} "${element.textContent.slice(0, 24)}"`;
  const isShown = (element) =>
    element.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true, contentVisibilityAuto: true }) &&
    !element.closest(".unseen, .field--pictures .choice__item > span");
  const meet = (one, other) => ({
    left: Math.max(one.left, other.left),
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
  });
  const [width, height] = [({ left, right }) => right - left, ({ top, bottom }) => bottom - top];
  const page = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };

  /** The part of a box that is in view, and whether the rest cannot be scrolled to. */
  function inView(box, element, slack = 2) {
    let seen = meet(box, box);
    let isCut = false;
    const clip = (edges, scrollsAcross, scrollsDown) => {
      const left = meet(seen, edges);
      if (width(seen) <= 0 || height(seen) <= 0) return;
      isCut ||=
        (!scrollsAcross && width(left) < width(seen) - 2) || (!scrollsDown && height(left) < height(seen) - slack);
      seen = left;
    };
    for (let holder = element; holder && holder !== root.parentElement; holder = holder.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(holder);
      const isRow = holder.matches(".field--strip .choice, .turns, .jigsaw__scroller, .jigsaw__chips--kinds");
      if (overflowX !== "visible") clip(holder.getBoundingClientRect(), isRow, overflowY === "auto");
    }
    clip(page, false, false);
    return { seen, isCut, isWhole: width(seen) >= width(box) - 2 && height(seen) >= height(box) - 2 };
  }

  const found = [];
  const marked = root.querySelectorAll("[data-cell]:is([data-pointed], [data-mark], [data-home-of]):not(.jigsaw *)");
  const controls = root.querySelectorAll(
    ":is(button, input, select, summary):not([aria-disabled], :disabled, [data-cell])",
  );
  for (const element of [...controls, ...marked].filter(isShown)) {
    const { seen, isCut, isWhole } = inView(element.getBoundingClientRect(), element.parentElement);
    const isCell = element.matches("[data-cell]");
    if (isCut && !isCell) found.push(`${name(element)} is cut off`);
    if (!isWhole) continue;
    const onTop = document.elementFromPoint((seen.left + seen.right) / 2, (seen.top + seen.bottom) / 2);
    const own = isCell ? element.closest(".frame__area") : element;
    if (!own.contains(onTop)) found.push(`${name(element)} is covered by ${name(onTop)}`);
  }

  const lines = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const holder = texts.currentNode.parentElement;
    if (
      !isShown(holder) ||
      holder.closest(".board, .mines__clip, .jigsaw__table, svg, textarea, select, .title__name, .thumbnail__name")
    )
      continue;
    const range = document.createRange();
    range.selectNodeContents(texts.currentNode);
    const control = holder.closest("button, .choice__item")?.getBoundingClientRect();
    for (const box of range.getClientRects()) {
      // A line's box is taller than its letters.
      const slack = height(box) / 3;
      const { seen, isCut } = inView(box, holder, slack);
      if (isCut || (control && width(meet(box, control)) < width(box) - 2)) found.push(`${name(holder)} is clipped`);
      const other = lines.find(
        (line) => line.holder !== holder && width(meet(line.seen, seen)) > 2 && height(meet(line.seen, seen)) > slack,
      );
      if (other) found.push(`${name(holder)} lies on ${name(other.holder)}`);
      lines.push({ holder, seen });
    }
  }

  const ways =
    ".home__cards, [data-action='home'], [data-action='back'], [data-action='close'], [data-action='cancel'], [data-action='leave-focus']";
  if (![...root.querySelectorAll(ways)].some(isShown)) found.push("there is no way back");
  return [...new Set(found)];
}
