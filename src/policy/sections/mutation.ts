export const mutationSettings = {};
