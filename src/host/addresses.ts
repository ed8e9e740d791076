// The addresses at which a phone might reach this computer.
import type { NetworkInterfaceInfo } from 'node:os';

/** Adapters of virtual machines, containers and VPNs, which no phone in the hall is on. */
const VIRTUAL = /docker|^br-|veth|virbr|vbox|virtual|vmnet|vmware|^u?tun|^tap|^wg|^zt|tailscale|vpn|wsl|^awdl|^llw/i;
const WIRELESS = /^wl|wi-?fi|wireless|^en0$|^bridge1\d\d$|^ap\d/i;
const HOME = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./;
/** What a computer gives itself when no router does, and VirtualBox's own network, whose adapter may have any name. */
const UNLIKELY = /^(169\.254|192\.168\.56)\./;

export interface Address {
  network: string;
  address: string;
}

const doubtOf = ({ network, address }: Address): number =>
  4 * Number(VIRTUAL.test(network) || UNLIKELY.test(address)) +
  2 * Number(!HOME.test(address)) +
  Number(!WIRELESS.test(network));

/** The likeliest comes first. */
export const addressesIn = (interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): Address[] =>
  Object.entries(interfaces)
    .flatMap(([network, all = []]) =>
      all.flatMap(({ family, internal, address }) => (family === 'IPv4' && !internal ? { network, address } : [])),
    )
    .sort((a, b) => doubtOf(a) - doubtOf(b));
