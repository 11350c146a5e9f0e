require('./index.js').action('differential-mutation');
