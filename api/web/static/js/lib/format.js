const numbers = new Intl.NumberFormat("en");
const moments = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

export const number = (value) => numbers.format(value);
export const count = (value, one, many = `${one}s`) => `${number(value)} ${value === 1 ? one : many}`;
export const percent = (share) => `${Math.round(share * 100)}%`;
export const moment = (iso) => moments.format(new Date(iso));
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export function shortened(text, length) {
  const points = [...text];
  return points.length > length
    ? `${points
        .slice(0, length - 1)
        .join("")
        .trimEnd()}…`
    : text;
}
