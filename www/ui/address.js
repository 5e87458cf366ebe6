// A place in the app, as an address's fragment: `#NAME`, `#NAME=VALUE` or `#NAME=VALUE&KEY=VALUE`.

/**
 * @typedef {{ name: string, value?: string } & Record<string, string | undefined>} Address
 *
 * @typedef {object} Navigation
 * @property {Address} address That of the screen.
 * @property {(address: Address) => void} go Back then returns here, unless it is the same screen.
 * @property {(address: Address) => void} push As `go`, but Back always returns here.
 * @property {(fallback: Address) => void} back To the screen before, or if there was none to `fallback`.
 */

/** @param {string} text Spaces and slashes stay easy to read, since positions are made of them. */
const encode = (text) =>
  encodeURIComponent(text)
    .replace(/%20/g, '+')
    .replace(/%2F|%2C|%3A/g, decodeURIComponent);

/** @param {Address} address */
export function fragmentOf({ name, value, ...more }) {
  const pairs = Object.entries(more).flatMap(([key, text]) => (text ? `&${key}=${encode(text)}` : []));
  return `#${name}${value ? `=${encode(value)}` : ''}${pairs.join('')}`;
}

/**
 * @param {string} fragment with its `#`
 * @returns {Address} Its name is empty if the fragment is.
 */
export function parseFragment(fragment) {
  const [[name, value] = ['', ''], ...more] = new URLSearchParams(fragment.slice(1));
  return { ...Object.fromEntries(more), name, value };
}

/** @param {string} fragment This page's own address, with another fragment. */
export const linkTo = (fragment) => location.href.split('#')[0] + fragment;

/** @param {string} address Whether no other device could open it. */
export function isThisDevice(address) {
  const { protocol, hostname } = new URL(address);
  return protocol === 'file:' || /^((.*\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/.test(hostname);
}

/**
 * A link for someone else. A page on this device gives the site that it was built for. Without one, the link can only
 * be
 * pasted into another copy of the game, and tells nothing of this device's folders.
 * @param {string} fragment
 */
export function linkForFriend(fragment) {
  const site = document.querySelector('meta[property="og:url"]')?.getAttribute('content');
  if (!isThisDevice(location.href)) return { url: linkTo(fragment), opens: true };
  if (site) return { url: site + fragment, opens: true };
  return { url: (location.protocol === 'file:' ? '' : location.origin + location.pathname) + fragment, opens: false };
}
