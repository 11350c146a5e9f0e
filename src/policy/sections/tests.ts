export const testSettings = {};
