/** Goodbyes from a table or a party that may yet let me in. */
export const SHUT = ["locked", "crowded"];
