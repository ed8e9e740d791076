// The build's JSX calls these. React's own are properties of a CommonJS module, which a minifier cannot
// shorten, and outside development its `jsxs` does just what its `jsx` does.
import * as runtime from 'react/jsx-runtime';

export const { jsx, Fragment } = runtime;
export { jsx as jsxs };
