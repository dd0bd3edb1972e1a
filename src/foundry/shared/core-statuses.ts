/** Those of Foundry's own statuses that it acts on, such as blindness and flight. */
export function specialStatuses(): string[] {
  return Object.values(CONFIG.specialStatusEffects);
}

/** The rest of its statuses are only pictures, and would pass for rules. A module's are left alone. */
export function dropIdleStatuses(): void {
  const isIdle = ({ id, name }: CONFIG.StatusEffect): boolean =>
    String(name).startsWith("EFFECT.Status") && !specialStatuses().includes(id);
  CONFIG.statusEffects = CONFIG.statusEffects.filter((status) => !isIdle(status));
}
