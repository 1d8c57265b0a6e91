export function findChromium(): string | undefined;
export function launchOptions(extraArgs?: string[]): { executablePath: string | undefined; args: string[] };
