"use strict";
exports.id = 297;
exports.ids = [297];
exports.modules = {

/***/ 297:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ pythonPattern),
/* harmony export */   w: () => (/* binding */ BadPattern)
/* harmony export */ });
/** A pattern that Python refuses too, or that has no counterpart here. The message follows the key's name. */
class BadPattern extends Error {
}
const LEADING_FLAGS = /^\(\?([aimsux]+)\)/;
const TOKEN = /\\(?:x\w\w|u\w{4}|U\w{8}|0[0-7]{0,2}|[\s\S])|\[\^?\]?(?:\\[\s\S]|[^\]\\])*\]|\(\?(?:#[^)]*\)|P=\w+\)|P<|[>(]|[a-z-]+[:)])|(?:[*+?]|\{(?:\d+,?\d*|,\d*)\})\+?|[\s\S]/gu;
const ESCAPE = /\\(?:x\w\w|u\w{4}|U\w{8}|0[0-7]{0,2}|[\s\S])/gu;
const UNSUPPORTED = [
    [/^\(\?>/, 'an atomic group'],
    [/^\(\?\(/, 'a conditional group'],
    [/^\(\?[a-z-]/, 'flags that do not open the pattern'],
    [/^[*+?{].*\+$/, 'a possessive quantifier'],
    [/^\\N/, 'a named character'],
];
// Python's classes take in every script; JavaScript's are ASCII.
const WORD = '\\p{L}\\p{N}_';
const IN_CLASS = { '\\w': WORD, '\\d': '\\p{Nd}', '\\D': '\\P{Nd}', '\\a': '\\x07' };
const OUTSIDE_CLASS = {
    '\\w': `[${WORD}]`,
    '\\W': `[^${WORD}]`,
    '\\A': '^',
    '\\Z': '$',
    '\\z': '$',
    '(?P<': '(?<',
    '{': '\\{',
    '}': '\\}',
    ']': '\\]',
};
/** The equivalent of Python's `re.compile`, for searching one line. */
function pythonPattern(pattern) {
    const [opening = '', flags = ''] = LEADING_FLAGS.exec(pattern) ?? [];
    const body = pattern.slice(opening.length);
    const source = (flags.includes('x') ? withoutLayout(body) : body).replace(TOKEN, translate);
    try {
        return new RegExp(source, flags.includes('i') ? 'isu' : 'su');
    }
    catch (error) {
        throw new BadPattern(`is no regular expression (${error.message.split(': ').at(-1)?.toLowerCase()})`);
    }
}
function withoutLayout(pattern) {
    return pattern.replace(/(\\[\s\S]|\[\^?\]?(?:\\[\s\S]|[^\]\\])*\])|\s|#.*/g, '$1');
}
function translate(token) {
    const unsupported = UNSUPPORTED.find(([form]) => form.test(token));
    if (unsupported)
        throw new BadPattern(`must do without ${unsupported[1]} (${token})`);
    const known = OUTSIDE_CLASS[token];
    if (known)
        return known;
    if (token.startsWith('\\'))
        return translateEscape(token);
    if (token.startsWith('['))
        return token.replace(/^(\[\^?)\](?=.)/, '$1\\]').replace(ESCAPE, translateEscape);
    if (token.startsWith('(?#'))
        return '';
    if (token.startsWith('(?P='))
        return `\\k<${token.slice(4, -1)}>`;
    return token.replace('{,', '{0,');
}
function translateEscape(token) {
    const byCode = (code) => `\\u{${code?.toString(16)}}`;
    if (token.startsWith('\\U'))
        return byCode(Number.parseInt(token.slice(2), 16));
    if (token.startsWith('\\0'))
        return byCode(Number.parseInt(token.slice(1), 8));
    // Python lets any punctuation be escaped.
    return IN_CLASS[token] ?? (/^\\[a-z\d]/i.test(token) ? token : byCode(token.codePointAt(1)));
}


/***/ })

};
;