require('./index.js').action('test-integrity');
