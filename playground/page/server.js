// Requests to the playground.

export const STOPPED = "The playground has stopped. Start it again with cargo playground.";

/**
 * With a `body`, it is a POST. A refusal is thrown with the server's words.
 * @param {string} path
 * @param {object} [body]
 */
export async function request(path, body) {
  const payload =
    body instanceof File ? { body } : { body: JSON.stringify(body), headers: { "content-type": "application/json" } };
  const response = await fetch(path, body && { method: "POST", ...payload }).catch(() => {
    throw new Error(STOPPED);
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/**
 * Follows what a player sees, until the function that it returns is called.
 * @param {string} player
 * @param {(update: Update) => void} onUpdate
 * @param {() => void} onLost
 */
export function watch(player, onUpdate, onLost) {
  const socket = new WebSocket(`ws://${location.host}/players/${encodeURIComponent(player)}/screen`);
  socket.onmessage = (event) => onUpdate(JSON.parse(event.data));
  socket.onclose = onLost;
  return () => {
    socket.onmessage = socket.onclose = null;
    socket.close();
  };
}
