require('./index.js').action('handoff-gate');
