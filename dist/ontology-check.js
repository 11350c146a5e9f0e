require('./index.js').action('ontology-check');
