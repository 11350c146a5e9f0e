require('./index.js').recheck();
