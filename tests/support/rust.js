// Plays a game behind the UI's back. `rust` is a bridge or an app: anything with `call`.

/** Names the game on a seat, as the commands on a game in progress want it. */
export const gameOn = async (rust, seat) => ({ seat, id: (await rust.call("open_game", { seat })).id });

/** Gives the snapshot. The options go over Rust's defaults. */
export const dealOn = (rust, seat, options, request) => rust.call("new_game", { seat, order: { options, request } });

export const playOn = async (rust, seat, step) => rust.call("play", { game: await gameOn(rust, seat), step });

/** Deals a game of Swap, and sends each tile home. */
export async function winSwap(rust, slot, options, request) {
  const seat = { game: "swap", slot };
  let { view, status } = await dealOn(rust, seat, options, request);
  while (!status.outcome) {
    const from = view.tiles.findIndex((tile, cell) => tile !== cell);
    ({ view, status } = await playOn(rust, seat, { from, to: view.tiles[from] }));
  }
}

export const askOn = async (rust, seat, name, argument = null) =>
  rust.call("ask", { game: await gameOn(rust, seat), name, argument });

/** The request for a picture. */
export const onPicture = (id, size = null) => ({ picture: { id, size } });
