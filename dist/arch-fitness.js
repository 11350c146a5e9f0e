require('./index.js').action('arch-fitness');
