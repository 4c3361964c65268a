export function listenForTurns(): void {}
