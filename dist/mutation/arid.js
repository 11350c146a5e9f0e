"use strict";
Object.defineProperty(exports, "__esModule", {
    value: true
});
Object.defineProperty(exports, "isArid", {
    enumerable: true,
    get: function() {
        return isArid;
    }
});
const LOGGER = /^_?(console|log|logger|logging|debug)$/i;
const LEVEL = /^(log|trace|debug|verbose|info|warn|warning|error|fatal|dir|table|time|timeEnd|group|groupEnd)$/;
function isArid(node) {
    switch(node.type){
        case 'ExpressionStatement':
            return isArid(node.expression);
        case 'BlockStatement':
            return node.body.length > 0 && node.body.every(isArid);
        case 'IfStatement':
            if (isInSourceTest(node.test)) return true;
            return !holds(node.test, /Call|New|Await|Yield|Assignment|Update/) && isArid(node.consequent) && (!node.alternate || isArid(node.alternate));
        case 'CallExpression':
        case 'OptionalCallExpression':
            return isLogMethod(node.callee) && !holds(node, /Await|Yield|Assignment|Update/);
        default:
            return false;
    }
}
function holds(node, types) {
    return types.test(node.type) || Object.values(node).flat().some((child)=>child?.type && holds(child, types));
}
function isInSourceTest(test) {
    return test.type === 'MemberExpression' && test.object.type === 'MetaProperty' && lastName(test) === 'vitest';
}
function isLogMethod(callee) {
    // A bare `log(x)` may be a logarithm.
    if (callee.type === 'Identifier') return callee.name === 'debug';
    const isMember = callee.type === 'MemberExpression' || callee.type === 'OptionalMemberExpression';
    return isMember && LEVEL.test(lastName(callee)) && LOGGER.test(lastName(callee.object));
}
function lastName(node) {
    if (node.type === 'Identifier') return node.name;
    if (node.type === 'PrivateName') return node.id.name;
    return 'property' in node ? lastName(node.property) : '';
}
