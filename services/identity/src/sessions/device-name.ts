import Bowser from 'bowser';

const MAX_USER_AGENT_LENGTH = 300;
const MAX_NAME_LENGTH = 60;

/** "Firefox on Windows": enough to recognise a device, without keeping its fingerprint. */
export function nameDevice(userAgent: string | undefined) {
  const parsed = userAgent ? Bowser.parse(userAgent.slice(0, MAX_USER_AGENT_LENGTH)) : undefined;
  const name = [parsed?.browser.name, parsed?.os.name].filter(Boolean).join(' on ');
  return name.slice(0, MAX_NAME_LENGTH) || 'Unknown device';
}
