/** The date on the household's own wall calendar, as YYYY-MM-DD. */
export const todayIn = (timeZone = 'UTC', now = new Date()) =>
  now.toLocaleDateString('en-CA', { timeZone });
