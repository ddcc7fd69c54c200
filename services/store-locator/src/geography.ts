import zipcodes from 'zipcodes';

export interface Position {
  latitude: number;
  longitude: number;
}

const EARTH_RADIUS_MILES = 3958.8;
const radians = (degrees: number) => (degrees * Math.PI) / 180;
const degrees = (angle: number) => (angle * 180) / Math.PI;

export function milesBetween(a: Position, b: Position) {
  const haversine =
    Math.sin(radians(b.latitude - a.latitude) / 2) ** 2 +
    Math.cos(radians(a.latitude)) *
      Math.cos(radians(b.latitude)) *
      Math.sin(radians(b.longitude - a.longitude) / 2) ** 2;
  return 2 * EARTH_RADIUS_MILES * Math.asin(Math.sqrt(haversine));
}

/** How far a circle reaches from its centre, in degrees each way. */
export function reachInDegrees(centre: Position, miles: number): Position {
  const angle = miles / EARTH_RADIUS_MILES;
  return {
    latitude: degrees(angle),
    longitude: degrees(
      Math.asin(Math.min(1, Math.sin(angle) / Math.cos(radians(centre.latitude)))),
    ),
  };
}

export function findZipCentre(zipCode: string) {
  const entry = zipcodes.lookup(zipCode);
  // The table puts military codes that have no place at 0, 0.
  if (!entry?.latitude) return undefined;
  return {
    latitude: entry.latitude,
    longitude: entry.longitude,
    place: `${entry.city}, ${entry.state}`,
  };
}
