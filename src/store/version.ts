/** As in package.json. Two versions may fold one log differently, so a host takes guests of its own version alone. */
export const VERSION = '2.0.0';
