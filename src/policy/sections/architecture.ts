export const architectureSettings = {};
