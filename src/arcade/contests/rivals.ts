/** Who a challenge is between, by user id. It is stored: only add to it. */
export interface Rivals {
  readonly host?: string;
  readonly guest?: string;
}

export function idsOf({ host, guest }: Rivals): string[] {
  return [host, guest].filter((userId) => userId !== undefined);
}

export function withoutRival({ host, guest }: Rivals, userId: string): Rivals {
  return {
    host: host === userId ? undefined : host,
    guest: guest === userId ? undefined : guest,
  };
}
