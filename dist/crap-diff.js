require('./index.js').action('crap-diff');
