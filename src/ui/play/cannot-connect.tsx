/** What to check when a phone cannot reach the host. The head ST and the guest are shown the same. */
export function CannotConnect() {
  return (
    <ul className="flex list-disc flex-col gap-1 pl-5 text-left">
      <li>
        Both must be on <strong>the same Wi-Fi</strong>. If it has no internet, turn the phone’s mobile data off.
      </li>
      <li>
        A venue’s Wi-Fi often has <strong>client isolation</strong>, which keeps devices apart. Use a hotspot instead.
      </li>
      <li>
        The laptop’s <strong>firewall</strong> must let Node.js take connections. On Windows, mark the network as
        private.
      </li>
    </ul>
  );
}
