/** The local calendar day of a moment, as `2027-03-04`. */
export function dayOf(moment: Date | number): string {
  const date = new Date(moment);
  return new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate())).toISOString().slice(0, 10);
}
