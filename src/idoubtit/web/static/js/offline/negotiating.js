/** The first of a browser's languages that we have, so `es-MX` gives `es`. @param {readonly string[]} wishes @param {string[]} offered */
export function negotiated(wishes, offered) {
  const tags = wishes.flatMap((wish) => [wish, wish.split("-")[0]]).map((tag) => tag.toLowerCase());
  return tags.map((tag) => offered.find((each) => each.toLowerCase() === tag)).find(Boolean) ?? "en";
}
