exports.id = 5972;
exports.ids = [5972];
exports.modules = {

/***/ 82279:
/***/ (function(module, __unused_webpack_exports, __webpack_require__) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



var compatTransforms = __webpack_require__(4673);
var _transform = __webpack_require__(79634);

module.exports = {
  /**
   * Translates a regexp in new syntax to equivalent regexp in old syntax.
   *
   * @param string|RegExp|AST - regexp
   * @param Array transformsWhitelist - names of the transforms to apply
   */
  transform: function transform(regexp) {
    var transformsWhitelist = arguments.length > 1 && arguments[1] !== undefined ? arguments[1] : [];

    var transformToApply = transformsWhitelist.length > 0 ? transformsWhitelist : Object.keys(compatTransforms);

    var result = void 0;

    // Collect extra data per transform.
    var extra = {};

    transformToApply.forEach(function (transformName) {

      if (!compatTransforms.hasOwnProperty(transformName)) {
        throw new Error('Unknown compat-transform: ' + transformName + '. ' + 'Available transforms are: ' + Object.keys(compatTransforms).join(', '));
      }

      var handler = compatTransforms[transformName];

      result = _transform.transform(regexp, handler);
      regexp = result.getAST();

      // Collect `extra` transform result.
      if (typeof handler.getExtra === 'function') {
        extra[transformName] = handler.getExtra();
      }
    });

    // Set the final extras for all transforms.
    result.setExtra(extra);

    return result;
  }
};

/***/ }),

/***/ 72792:
/***/ (function(module) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



/**
 * The `RegExpTree` class provides runtime support for `compat-transpiler`
 * module from `regexp-tree`.
 *
 * E.g. it tracks names of the capturing groups, in order to access the
 * names on the matched result.
 *
 * It's a thin-wrapper on top of original regexp.
 */

var _createClass = function () { function defineProperties(target, props) { for (var i = 0; i < props.length; i++) { var descriptor = props[i]; descriptor.enumerable = descriptor.enumerable || false; descriptor.configurable = true; if ("value" in descriptor) descriptor.writable = true; Object.defineProperty(target, descriptor.key, descriptor); } } return function (Constructor, protoProps, staticProps) { if (protoProps) defineProperties(Constructor.prototype, protoProps); if (staticProps) defineProperties(Constructor, staticProps); return Constructor; }; }();

function _classCallCheck(instance, Constructor) { if (!(instance instanceof Constructor)) { throw new TypeError("Cannot call a class as a function"); } }

var RegExpTree = function () {
  /**
   * Initializes a `RegExpTree` instance.
   *
   * @param RegExp - a regular expression
   *
   * @param Object state:
   *
   *   An extra state which may store any related to transformation
   *   data, for example, names of the groups.
   *
   *   - flags - original flags
   *   - groups - names of the groups, and their indices
   *   - source - original source
   */
  function RegExpTree(re, _ref) {
    var flags = _ref.flags,
        groups = _ref.groups,
        source = _ref.source;

    _classCallCheck(this, RegExpTree);

    this._re = re;
    this._groups = groups;

    // Original props.
    this.flags = flags;
    this.source = source || re.source;
    this.dotAll = flags.includes('s');

    // Inherited directly from `re`.
    this.global = re.global;
    this.ignoreCase = re.ignoreCase;
    this.multiline = re.multiline;
    this.sticky = re.sticky;
    this.unicode = re.unicode;
  }

  /**
   * Facade wrapper for RegExp `test` method.
   */


  _createClass(RegExpTree, [{
    key: 'test',
    value: function test(string) {
      return this._re.test(string);
    }

    /**
     * Facade wrapper for RegExp `compile` method.
     */

  }, {
    key: 'compile',
    value: function compile(string) {
      return this._re.compile(string);
    }

    /**
     * Facade wrapper for RegExp `toString` method.
     */

  }, {
    key: 'toString',
    value: function toString() {
      if (!this._toStringResult) {
        this._toStringResult = '/' + this.source + '/' + this.flags;
      }
      return this._toStringResult;
    }

    /**
     * Facade wrapper for RegExp `exec` method.
     */

  }, {
    key: 'exec',
    value: function exec(string) {
      var result = this._re.exec(string);

      if (!this._groups || !result) {
        return result;
      }

      result.groups = {};

      for (var group in this._groups) {
        var groupNumber = this._groups[group];
        result.groups[group] = result[groupNumber];
      }

      return result;
    }
  }]);

  return RegExpTree;
}();

module.exports = {
  RegExpTree: RegExpTree
};

/***/ }),

/***/ 76319:
/***/ (function(module) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



/**
 * A regexp-tree plugin to translate `/./s` to `/[\0-\uFFFF]/`.
 */

module.exports = {

  // Whether `u` flag present. In which case we transform to
  // \u{10FFFF} instead of \uFFFF.
  _hasUFlag: false,

  // Only run this plugin if we have `s` flag.
  shouldRun: function shouldRun(ast) {
    var shouldRun = ast.flags.includes('s');

    if (!shouldRun) {
      return false;
    }

    // Strip the `s` flag.
    ast.flags = ast.flags.replace('s', '');

    // Whether we have also `u`.
    this._hasUFlag = ast.flags.includes('u');

    return true;
  },
  Char: function Char(path) {
    var node = path.node;


    if (node.kind !== 'meta' || node.value !== '.') {
      return;
    }

    var toValue = '\\uFFFF';
    var toSymbol = '\uFFFF';

    if (this._hasUFlag) {
      toValue = '\\u{10FFFF}';
      toSymbol = '\uDBFF\uDFFF';
    }

    path.replace({
      type: 'CharacterClass',
      expressions: [{
        type: 'ClassRange',
        from: {
          type: 'Char',
          value: '\\0',
          kind: 'decimal',
          symbol: '\0'
        },
        to: {
          type: 'Char',
          value: toValue,
          kind: 'unicode',
          symbol: toSymbol
        }
      }]
    });
  }
};

/***/ }),

/***/ 29413:
/***/ (function(module) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



/**
 * A regexp-tree plugin to translate `/(?<name>a)\k<name>/` to `/(a)\1/`.
 */

module.exports = {
  // To track the names of the groups, and return them
  // in the transform result state.
  //
  // A map from name to number: {foo: 2, bar: 4}
  _groupNames: {},

  /**
   * Initialises the trasnform.
   */
  init: function init() {
    this._groupNames = {};
  },


  /**
   * Returns extra state, which eventually is returned to
   */
  getExtra: function getExtra() {
    return this._groupNames;
  },
  Group: function Group(path) {
    var node = path.node;


    if (!node.name) {
      return;
    }

    // Record group name.
    this._groupNames[node.name] = node.number;

    delete node.name;
    delete node.nameRaw;
  },
  Backreference: function Backreference(path) {
    var node = path.node;


    if (node.kind !== 'name') {
      return;
    }

    node.kind = 'number';
    node.reference = node.number;
    delete node.referenceRaw;
  }
};

/***/ }),

/***/ 37812:
/***/ (function(module) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



/**
 * A regexp-tree plugin to remove `x` flag `/foo/x` to `/foo/`.
 *
 * Note: other features of `x` flags (whitespace, comments) are
 * already removed at parsing stage.
 */

module.exports = {
  RegExp: function RegExp(_ref) {
    var node = _ref.node;

    if (node.flags.includes('x')) {
      node.flags = node.flags.replace('x', '');
    }
  }
};

/***/ }),

/***/ 4673:
/***/ (function(module, __unused_webpack_exports, __webpack_require__) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



module.exports = {
  // "dotAll" `s` flag
  dotAll: __webpack_require__(76319),

  // Named capturing groups.
  namedCapturingGroups: __webpack_require__(29413),

  // `x` flag
  xFlag: __webpack_require__(37812)
};

/***/ }),

/***/ 8639:
/***/ (function(module) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



/**
 * Helper `gen` function calls node type handler.
 */

function gen(node) {
  return node ? generator[node.type](node) : '';
}

/**
 * AST handler.
 */
var generator = {
  RegExp: function RegExp(node) {
    return '/' + gen(node.body) + '/' + node.flags;
  },
  Alternative: function Alternative(node) {
    return (node.expressions || []).map(gen).join('');
  },
  Disjunction: function Disjunction(node) {
    return gen(node.left) + '|' + gen(node.right);
  },
  Group: function Group(node) {
    var expression = gen(node.expression);

    if (node.capturing) {
      // A named group.
      if (node.name) {
        return '(?<' + (node.nameRaw || node.name) + '>' + expression + ')';
      }

      return '(' + expression + ')';
    }

    return '(?:' + expression + ')';
  },
  Backreference: function Backreference(node) {
    switch (node.kind) {
      case 'number':
        return '\\' + node.reference;
      case 'name':
        return '\\k<' + (node.referenceRaw || node.reference) + '>';
      default:
        throw new TypeError('Unknown Backreference kind: ' + node.kind);
    }
  },
  Assertion: function Assertion(node) {
    switch (node.kind) {
      case '^':
      case '$':
      case '\\b':
      case '\\B':
        return node.kind;

      case 'Lookahead':
        {
          var assertion = gen(node.assertion);

          if (node.negative) {
            return '(?!' + assertion + ')';
          }

          return '(?=' + assertion + ')';
        }

      case 'Lookbehind':
        {
          var _assertion = gen(node.assertion);

          if (node.negative) {
            return '(?<!' + _assertion + ')';
          }

          return '(?<=' + _assertion + ')';
        }

      default:
        throw new TypeError('Unknown Assertion kind: ' + node.kind);
    }
  },
  CharacterClass: function CharacterClass(node) {
    var expressions = node.expressions.map(gen).join('');

    if (node.negative) {
      return '[^' + expressions + ']';
    }

    return '[' + expressions + ']';
  },
  ClassRange: function ClassRange(node) {
    return gen(node.from) + '-' + gen(node.to);
  },
  Repetition: function Repetition(node) {
    return '' + gen(node.expression) + gen(node.quantifier);
  },
  Quantifier: function Quantifier(node) {
    var quantifier = void 0;
    var greedy = node.greedy ? '' : '?';

    switch (node.kind) {
      case '+':
      case '?':
      case '*':
        quantifier = node.kind;
        break;
      case 'Range':
        // Exact: {1}
        if (node.from === node.to) {
          quantifier = '{' + node.from + '}';
        }
        // Open: {1,}
        else if (!node.to) {
            quantifier = '{' + node.from + ',}';
          }
          // Closed: {1,3}
          else {
              quantifier = '{' + node.from + ',' + node.to + '}';
            }
        break;
      default:
        throw new TypeError('Unknown Quantifier kind: ' + node.kind);
    }

    return '' + quantifier + greedy;
  },
  Char: function Char(node) {
    var value = node.value;

    switch (node.kind) {
      case 'simple':
        {
          if (node.escaped) {
            return '\\' + value;
          }
          return value;
        }

      case 'hex':
      case 'unicode':
      case 'oct':
      case 'decimal':
      case 'control':
      case 'meta':
        return value;

      default:
        throw new TypeError('Unknown Char kind: ' + node.kind);
    }
  },
  UnicodeProperty: function UnicodeProperty(node) {
    var escapeChar = node.negative ? 'P' : 'p';
    var namePart = void 0;

    if (!node.shorthand && !node.binary) {
      namePart = node.name + '=';
    } else {
      namePart = '';
    }

    return '\\' + escapeChar + '{' + namePart + node.value + '}';
  }
};

module.exports = {
  /**
   * Generates a regexp string from an AST.
   *
   * @param Object ast - an AST node
   */
  generate: gen
};

/***/ }),

/***/ 38473:
/***/ (function(module) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



// DFA minization.

/**
 * Map from state to current set it goes.
 */

var _slicedToArray = function () { function sliceIterator(arr, i) { var _arr = []; var _n = true; var _d = false; var _e = undefined; try { for (var _i = arr[Symbol.iterator](), _s; !(_n = (_s = _i.next()).done); _n = true) { _arr.push(_s.value); if (i && _arr.length === i) break; } } catch (err) { _d = true; _e = err; } finally { try { if (!_n && _i["return"]) _i["return"](); } finally { if (_d) throw _e; } } return _arr; } return function (arr, i) { if (Array.isArray(arr)) { return arr; } else if (Symbol.iterator in Object(arr)) { return sliceIterator(arr, i); } else { throw new TypeError("Invalid attempt to destructure non-iterable instance"); } }; }();

function _toArray(arr) { return Array.isArray(arr) ? arr : Array.from(arr); }

function _toConsumableArray(arr) { if (Array.isArray(arr)) { for (var i = 0, arr2 = Array(arr.length); i < arr.length; i++) { arr2[i] = arr[i]; } return arr2; } else { return Array.from(arr); } }

var currentTransitionMap = null;

/**
 * Takes a DFA, and returns a minimized version of it
 * compressing some states to groups (using standard, 0-, 1-,
 * 2-, ... N-equivalence algorithm).
 */
function minimize(dfa) {
  var table = dfa.getTransitionTable();
  var allStates = Object.keys(table);
  var alphabet = dfa.getAlphabet();
  var accepting = dfa.getAcceptingStateNumbers();

  currentTransitionMap = {};

  var nonAccepting = new Set();

  allStates.forEach(function (state) {
    state = Number(state);
    var isAccepting = accepting.has(state);

    if (isAccepting) {
      currentTransitionMap[state] = accepting;
    } else {
      nonAccepting.add(state);
      currentTransitionMap[state] = nonAccepting;
    }
  });

  // ---------------------------------------------------------------------------
  // Step 1: build equivalent sets.

  // All [1..N] equivalent sets.
  var all = [
  // 0-equivalent sets.
  [nonAccepting, accepting].filter(function (set) {
    return set.size > 0;
  })];

  var current = void 0;
  var previous = void 0;

  // Top of the stack is the current list of sets to analyze.
  current = all[all.length - 1];

  // Previous set (to check whether we need to stop).
  previous = all[all.length - 2];

  // Until we'll not have the same N and N-1 equivalent rows.

  var _loop = function _loop() {
    var newTransitionMap = {};

    var _iteratorNormalCompletion3 = true;
    var _didIteratorError3 = false;
    var _iteratorError3 = undefined;

    try {
      for (var _iterator3 = current[Symbol.iterator](), _step3; !(_iteratorNormalCompletion3 = (_step3 = _iterator3.next()).done); _iteratorNormalCompletion3 = true) {
        var _set = _step3.value;

        // Handled states for this set.
        var handledStates = {};

        var _set2 = _toArray(_set),
            first = _set2[0],
            rest = _set2.slice(1);

        handledStates[first] = new Set([first]);

        // Have to compare each from the rest states with
        // the already handled states, and see if they are equivalent.
        var _iteratorNormalCompletion4 = true;
        var _didIteratorError4 = false;
        var _iteratorError4 = undefined;

        try {
          restSets: for (var _iterator4 = rest[Symbol.iterator](), _step4; !(_iteratorNormalCompletion4 = (_step4 = _iterator4.next()).done); _iteratorNormalCompletion4 = true) {
            var state = _step4.value;
            var _iteratorNormalCompletion5 = true;
            var _didIteratorError5 = false;
            var _iteratorError5 = undefined;

            try {
              for (var _iterator5 = Object.keys(handledStates)[Symbol.iterator](), _step5; !(_iteratorNormalCompletion5 = (_step5 = _iterator5.next()).done); _iteratorNormalCompletion5 = true) {
                var handledState = _step5.value;

                // This and some previously handled state are equivalent --
                // just append this state to the same set.
                if (areEquivalent(state, handledState, table, alphabet)) {
                  handledStates[handledState].add(state);
                  handledStates[state] = handledStates[handledState];
                  continue restSets;
                }
              }
              // Else, this state is not equivalent to any of the
              // handled states -- allocate a new set for it.
            } catch (err) {
              _didIteratorError5 = true;
              _iteratorError5 = err;
            } finally {
              try {
                if (!_iteratorNormalCompletion5 && _iterator5.return) {
                  _iterator5.return();
                }
              } finally {
                if (_didIteratorError5) {
                  throw _iteratorError5;
                }
              }
            }

            handledStates[state] = new Set([state]);
          }
        } catch (err) {
          _didIteratorError4 = true;
          _iteratorError4 = err;
        } finally {
          try {
            if (!_iteratorNormalCompletion4 && _iterator4.return) {
              _iterator4.return();
            }
          } finally {
            if (_didIteratorError4) {
              throw _iteratorError4;
            }
          }
        }

        // Add these handled states to all states map.


        Object.assign(newTransitionMap, handledStates);
      }

      // Update current transition map for the handled row.
    } catch (err) {
      _didIteratorError3 = true;
      _iteratorError3 = err;
    } finally {
      try {
        if (!_iteratorNormalCompletion3 && _iterator3.return) {
          _iterator3.return();
        }
      } finally {
        if (_didIteratorError3) {
          throw _iteratorError3;
        }
      }
    }

    currentTransitionMap = newTransitionMap;

    var newSets = new Set(Object.keys(newTransitionMap).map(function (state) {
      return newTransitionMap[state];
    }));

    all.push([].concat(_toConsumableArray(newSets)));

    // Top of the stack is the current.
    current = all[all.length - 1];

    // Previous set.
    previous = all[all.length - 2];
  };

  while (!sameRow(current, previous)) {
    _loop();
  }

  // ---------------------------------------------------------------------------
  // Step 2: build minimized table from the equivalent sets.

  // Remap state numbers from sets to index-based.
  var remaped = new Map();
  var idx = 1;
  current.forEach(function (set) {
    return remaped.set(set, idx++);
  });

  // Build the minimized table from the calculated equivalent sets.
  var minimizedTable = {};

  var minimizedAcceptingStates = new Set();

  var updateAcceptingStates = function updateAcceptingStates(set, idx) {
    var _iteratorNormalCompletion = true;
    var _didIteratorError = false;
    var _iteratorError = undefined;

    try {
      for (var _iterator = set[Symbol.iterator](), _step; !(_iteratorNormalCompletion = (_step = _iterator.next()).done); _iteratorNormalCompletion = true) {
        var state = _step.value;

        if (accepting.has(state)) {
          minimizedAcceptingStates.add(idx);
        }
      }
    } catch (err) {
      _didIteratorError = true;
      _iteratorError = err;
    } finally {
      try {
        if (!_iteratorNormalCompletion && _iterator.return) {
          _iterator.return();
        }
      } finally {
        if (_didIteratorError) {
          throw _iteratorError;
        }
      }
    }
  };

  var _iteratorNormalCompletion2 = true;
  var _didIteratorError2 = false;
  var _iteratorError2 = undefined;

  try {
    for (var _iterator2 = remaped.entries()[Symbol.iterator](), _step2; !(_iteratorNormalCompletion2 = (_step2 = _iterator2.next()).done); _iteratorNormalCompletion2 = true) {
      var _ref = _step2.value;

      var _ref2 = _slicedToArray(_ref, 2);

      var set = _ref2[0];
      var _idx = _ref2[1];

      minimizedTable[_idx] = {};
      var _iteratorNormalCompletion6 = true;
      var _didIteratorError6 = false;
      var _iteratorError6 = undefined;

      try {
        for (var _iterator6 = alphabet[Symbol.iterator](), _step6; !(_iteratorNormalCompletion6 = (_step6 = _iterator6.next()).done); _iteratorNormalCompletion6 = true) {
          var symbol = _step6.value;

          updateAcceptingStates(set, _idx);

          // Determine original transition for this symbol from the set.
          var originalTransition = void 0;
          var _iteratorNormalCompletion7 = true;
          var _didIteratorError7 = false;
          var _iteratorError7 = undefined;

          try {
            for (var _iterator7 = set[Symbol.iterator](), _step7; !(_iteratorNormalCompletion7 = (_step7 = _iterator7.next()).done); _iteratorNormalCompletion7 = true) {
              var originalState = _step7.value;

              originalTransition = table[originalState][symbol];
              if (originalTransition) {
                break;
              }
            }
          } catch (err) {
            _didIteratorError7 = true;
            _iteratorError7 = err;
          } finally {
            try {
              if (!_iteratorNormalCompletion7 && _iterator7.return) {
                _iterator7.return();
              }
            } finally {
              if (_didIteratorError7) {
                throw _iteratorError7;
              }
            }
          }

          if (originalTransition) {
            minimizedTable[_idx][symbol] = remaped.get(currentTransitionMap[originalTransition]);
          }
        }
      } catch (err) {
        _didIteratorError6 = true;
        _iteratorError6 = err;
      } finally {
        try {
          if (!_iteratorNormalCompletion6 && _iterator6.return) {
            _iterator6.return();
          }
        } finally {
          if (_didIteratorError6) {
            throw _iteratorError6;
          }
        }
      }
    }

    // Update the table, and accepting states on the original DFA.
  } catch (err) {
    _didIteratorError2 = true;
    _iteratorError2 = err;
  } finally {
    try {
      if (!_iteratorNormalCompletion2 && _iterator2.return) {
        _iterator2.return();
      }
    } finally {
      if (_didIteratorError2) {
        throw _iteratorError2;
      }
    }
  }

  dfa.setTransitionTable(minimizedTable);
  dfa.setAcceptingStateNumbers(minimizedAcceptingStates);

  return dfa;
}

function sameRow(r1, r2) {
  if (!r2) {
    return false;
  }

  if (r1.length !== r2.length) {
    return false;
  }

  for (var i = 0; i < r1.length; i++) {
    var s1 = r1[i];
    var s2 = r2[i];

    if (s1.size !== s2.size) {
      return false;
    }

    if ([].concat(_toConsumableArray(s1)).sort().join(',') !== [].concat(_toConsumableArray(s2)).sort().join(',')) {
      return false;
    }
  }

  return true;
}

/**
 * Checks whether two states are N-equivalent, i.e. whether they go
 * to the same set on a symbol.
 */
function areEquivalent(s1, s2, table, alphabet) {
  var _iteratorNormalCompletion8 = true;
  var _didIteratorError8 = false;
  var _iteratorError8 = undefined;

  try {
    for (var _iterator8 = alphabet[Symbol.iterator](), _step8; !(_iteratorNormalCompletion8 = (_step8 = _iterator8.next()).done); _iteratorNormalCompletion8 = true) {
      var symbol = _step8.value;

      if (!goToSameSet(s1, s2, table, symbol)) {
        return false;
      }
    }
  } catch (err) {
    _didIteratorError8 = true;
    _iteratorError8 = err;
  } finally {
    try {
      if (!_iteratorNormalCompletion8 && _iterator8.return) {
        _iterator8.return();
      }
    } finally {
      if (_didIteratorError8) {
        throw _iteratorError8;
      }
    }
  }

  return true;
}

/**
 * Checks whether states go to the same set.
 */
function goToSameSet(s1, s2, table, symbol) {
  if (!currentTransitionMap[s1] || !currentTransitionMap[s2]) {
    return false;
  }

  var originalTransitionS1 = table[s1][symbol];
  var originalTransitionS2 = table[s2][symbol];

  // If no actual transition on this symbol, treat it as positive.
  if (!originalTransitionS1 && !originalTransitionS2) {
    return true;
  }

  // Otherwise, check if they are in the same sets.
  return currentTransitionMap[s1].has(originalTransitionS1) && currentTransitionMap[s2].has(originalTransitionS2);
}

module.exports = {
  minimize: minimize
};

/***/ }),

/***/ 53198:
/***/ (function(module, __unused_webpack_exports, __webpack_require__) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



var _createClass = function () { function defineProperties(target, props) { for (var i = 0; i < props.length; i++) { var descriptor = props[i]; descriptor.enumerable = descriptor.enumerable || false; descriptor.configurable = true; if ("value" in descriptor) descriptor.writable = true; Object.defineProperty(target, descriptor.key, descriptor); } } return function (Constructor, protoProps, staticProps) { if (protoProps) defineProperties(Constructor.prototype, protoProps); if (staticProps) defineProperties(Constructor, staticProps); return Constructor; }; }();

function _toConsumableArray(arr) { if (Array.isArray(arr)) { for (var i = 0, arr2 = Array(arr.length); i < arr.length; i++) { arr2[i] = arr[i]; } return arr2; } else { return Array.from(arr); } }

function _classCallCheck(instance, Constructor) { if (!(instance instanceof Constructor)) { throw new TypeError("Cannot call a class as a function"); } }

var DFAMinimizer = __webpack_require__(38473);

var _require = __webpack_require__(62778),
    EPSILON_CLOSURE = _require.EPSILON_CLOSURE;

/**
 * DFA is build by converting from NFA (subset construction).
 */


var DFA = function () {
  function DFA(nfa) {
    _classCallCheck(this, DFA);

    this._nfa = nfa;
  }

  /**
   * Minimizes DFA.
   */


  _createClass(DFA, [{
    key: 'minimize',
    value: function minimize() {
      this.getTransitionTable();

      this._originalAcceptingStateNumbers = this._acceptingStateNumbers;
      this._originalTransitionTable = this._transitionTable;

      DFAMinimizer.minimize(this);
    }

    /**
     * Returns alphabet for this DFA.
     */

  }, {
    key: 'getAlphabet',
    value: function getAlphabet() {
      return this._nfa.getAlphabet();
    }

    /**
     * Returns accepting states.
     */

  }, {
    key: 'getAcceptingStateNumbers',
    value: function getAcceptingStateNumbers() {
      if (!this._acceptingStateNumbers) {
        // Accepting states are determined during table construction.
        this.getTransitionTable();
      }

      return this._acceptingStateNumbers;
    }

    /**
     * Returns original accepting states.
     */

  }, {
    key: 'getOriginaAcceptingStateNumbers',
    value: function getOriginaAcceptingStateNumbers() {
      if (!this._originalAcceptingStateNumbers) {
        // Accepting states are determined during table construction.
        this.getTransitionTable();
      }

      return this._originalAcceptingStateNumbers;
    }

    /**
     * Sets transition table.
     */

  }, {
    key: 'setTransitionTable',
    value: function setTransitionTable(table) {
      this._transitionTable = table;
    }

    /**
     * Sets accepting states.
     */

  }, {
    key: 'setAcceptingStateNumbers',
    value: function setAcceptingStateNumbers(stateNumbers) {
      this._acceptingStateNumbers = stateNumbers;
    }

    /**
     * DFA transition table is built from NFA table.
     */

  }, {
    key: 'getTransitionTable',
    value: function getTransitionTable() {
      var _this = this;

      if (this._transitionTable) {
        return this._transitionTable;
      }

      // Calculate from NFA transition table.
      var nfaTable = this._nfa.getTransitionTable();
      var nfaStates = Object.keys(nfaTable);

      this._acceptingStateNumbers = new Set();

      // Start state of DFA is E(S[nfa])
      var startState = nfaTable[nfaStates[0]][EPSILON_CLOSURE];

      // Init the worklist (states which should be in the DFA).
      var worklist = [startState];

      var alphabet = this.getAlphabet();
      var nfaAcceptingStates = this._nfa.getAcceptingStateNumbers();

      var dfaTable = {};

      // Determine whether the combined DFA state is accepting.
      var updateAcceptingStates = function updateAcceptingStates(states) {
        var _iteratorNormalCompletion = true;
        var _didIteratorError = false;
        var _iteratorError = undefined;

        try {
          for (var _iterator = nfaAcceptingStates[Symbol.iterator](), _step; !(_iteratorNormalCompletion = (_step = _iterator.next()).done); _iteratorNormalCompletion = true) {
            var nfaAcceptingState = _step.value;

            // If any of the states from NFA is accepting, DFA's
            // state is accepting as well.
            if (states.indexOf(nfaAcceptingState) !== -1) {
              _this._acceptingStateNumbers.add(states.join(','));
              break;
            }
          }
        } catch (err) {
          _didIteratorError = true;
          _iteratorError = err;
        } finally {
          try {
            if (!_iteratorNormalCompletion && _iterator.return) {
              _iterator.return();
            }
          } finally {
            if (_didIteratorError) {
              throw _iteratorError;
            }
          }
        }
      };

      while (worklist.length > 0) {
        var states = worklist.shift();
        var dfaStateLabel = states.join(',');
        dfaTable[dfaStateLabel] = {};

        var _iteratorNormalCompletion2 = true;
        var _didIteratorError2 = false;
        var _iteratorError2 = undefined;

        try {
          for (var _iterator2 = alphabet[Symbol.iterator](), _step2; !(_iteratorNormalCompletion2 = (_step2 = _iterator2.next()).done); _iteratorNormalCompletion2 = true) {
            var symbol = _step2.value;

            var onSymbol = [];

            // Determine whether the combined state is accepting.
            updateAcceptingStates(states);

            var _iteratorNormalCompletion3 = true;
            var _didIteratorError3 = false;
            var _iteratorError3 = undefined;

            try {
              for (var _iterator3 = states[Symbol.iterator](), _step3; !(_iteratorNormalCompletion3 = (_step3 = _iterator3.next()).done); _iteratorNormalCompletion3 = true) {
                var state = _step3.value;

                var nfaStatesOnSymbol = nfaTable[state][symbol];
                if (!nfaStatesOnSymbol) {
                  continue;
                }

                var _iteratorNormalCompletion4 = true;
                var _didIteratorError4 = false;
                var _iteratorError4 = undefined;

                try {
                  for (var _iterator4 = nfaStatesOnSymbol[Symbol.iterator](), _step4; !(_iteratorNormalCompletion4 = (_step4 = _iterator4.next()).done); _iteratorNormalCompletion4 = true) {
                    var nfaStateOnSymbol = _step4.value;

                    if (!nfaTable[nfaStateOnSymbol]) {
                      continue;
                    }
                    onSymbol.push.apply(onSymbol, _toConsumableArray(nfaTable[nfaStateOnSymbol][EPSILON_CLOSURE]));
                  }
                } catch (err) {
                  _didIteratorError4 = true;
                  _iteratorError4 = err;
                } finally {
                  try {
                    if (!_iteratorNormalCompletion4 && _iterator4.return) {
                      _iterator4.return();
                    }
                  } finally {
                    if (_didIteratorError4) {
                      throw _iteratorError4;
                    }
                  }
                }
              }
            } catch (err) {
              _didIteratorError3 = true;
              _iteratorError3 = err;
            } finally {
              try {
                if (!_iteratorNormalCompletion3 && _iterator3.return) {
                  _iterator3.return();
                }
              } finally {
                if (_didIteratorError3) {
                  throw _iteratorError3;
                }
              }
            }

            var dfaStatesOnSymbolSet = new Set(onSymbol);
            var dfaStatesOnSymbol = [].concat(_toConsumableArray(dfaStatesOnSymbolSet));

            if (dfaStatesOnSymbol.length > 0) {
              var dfaOnSymbolStr = dfaStatesOnSymbol.join(',');

              dfaTable[dfaStateLabel][symbol] = dfaOnSymbolStr;

              if (!dfaTable.hasOwnProperty(dfaOnSymbolStr)) {
                worklist.unshift(dfaStatesOnSymbol);
              }
            }
          }
        } catch (err) {
          _didIteratorError2 = true;
          _iteratorError2 = err;
        } finally {
          try {
            if (!_iteratorNormalCompletion2 && _iterator2.return) {
              _iterator2.return();
            }
          } finally {
            if (_didIteratorError2) {
              throw _iteratorError2;
            }
          }
        }
      }

      return this._transitionTable = this._remapStateNumbers(dfaTable);
    }

    /**
     * Remaps state numbers in the resulting table:
     * combined states '1,2,3' -> 1, '3,4' -> 2, etc.
     */

  }, {
    key: '_remapStateNumbers',
    value: function _remapStateNumbers(calculatedDFATable) {
      var newStatesMap = {};

      this._originalTransitionTable = calculatedDFATable;
      var transitionTable = {};

      Object.keys(calculatedDFATable).forEach(function (originalNumber, newNumber) {
        newStatesMap[originalNumber] = newNumber + 1;
      });

      for (var originalNumber in calculatedDFATable) {
        var originalRow = calculatedDFATable[originalNumber];
        var row = {};

        for (var symbol in originalRow) {
          row[symbol] = newStatesMap[originalRow[symbol]];
        }

        transitionTable[newStatesMap[originalNumber]] = row;
      }

      // Remap accepting states.
      this._originalAcceptingStateNumbers = this._acceptingStateNumbers;
      this._acceptingStateNumbers = new Set();

      var _iteratorNormalCompletion5 = true;
      var _didIteratorError5 = false;
      var _iteratorError5 = undefined;

      try {
        for (var _iterator5 = this._originalAcceptingStateNumbers[Symbol.iterator](), _step5; !(_iteratorNormalCompletion5 = (_step5 = _iterator5.next()).done); _iteratorNormalCompletion5 = true) {
          var _originalNumber = _step5.value;

          this._acceptingStateNumbers.add(newStatesMap[_originalNumber]);
        }
      } catch (err) {
        _didIteratorError5 = true;
        _iteratorError5 = err;
      } finally {
        try {
          if (!_iteratorNormalCompletion5 && _iterator5.return) {
            _iterator5.return();
          }
        } finally {
          if (_didIteratorError5) {
            throw _iteratorError5;
          }
        }
      }

      return transitionTable;
    }

    /**
     * Returns original DFA table, where state numbers
     * are combined numbers from NFA.
     */

  }, {
    key: 'getOriginalTransitionTable',
    value: function getOriginalTransitionTable() {
      if (!this._originalTransitionTable) {
        // Original table is determined during table construction.
        this.getTransitionTable();
      }
      return this._originalTransitionTable;
    }

    /**
     * Checks whether this DFA accepts a string.
     */

  }, {
    key: 'matches',
    value: function matches(string) {
      var state = 1;
      var i = 0;
      var table = this.getTransitionTable();

      while (string[i]) {
        state = table[state][string[i++]];
        if (!state) {
          return false;
        }
      }

      if (!this.getAcceptingStateNumbers().has(state)) {
        return false;
      }

      return true;
    }
  }]);

  return DFA;
}();

module.exports = DFA;

/***/ }),

/***/ 71113:
/***/ (function(module, __unused_webpack_exports, __webpack_require__) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



var NFA = __webpack_require__(51626);
var DFA = __webpack_require__(53198);

var nfaFromRegExp = __webpack_require__(51969);
var builders = __webpack_require__(7489);

module.exports = {

  /**
   * Export NFA and DFA classes.
   */
  NFA: NFA,
  DFA: DFA,

  /**
   * Expose builders.
   */
  builders: builders,

  /**
   * Builds an NFA for the passed regexp.
   *
   * @param string | AST | RegExp:
   *
   *   a regular expression in different representations: a string,
   *   a RegExp object, or an AST.
   */
  toNFA: function toNFA(regexp) {
    return nfaFromRegExp.build(regexp);
  },


  /**
   * Builds DFA for the passed regexp.
   *
   * @param string | AST | RegExp:
   *
   *   a regular expression in different representations: a string,
   *   a RegExp object, or an AST.
   */
  toDFA: function toDFA(regexp) {
    return new DFA(this.toNFA(regexp));
  },


  /**
   * Returns true if regexp accepts the string.
   */
  test: function test(regexp, string) {
    return this.toDFA(regexp).matches(string);
  }
};

/***/ }),

/***/ 7489:
/***/ (function(module, __unused_webpack_exports, __webpack_require__) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



var NFA = __webpack_require__(51626);
var NFAState = __webpack_require__(17650);

var _require = __webpack_require__(62778),
    EPSILON = _require.EPSILON;

// -----------------------------------------------------------------------------
// Char NFA fragment: `c`

/**
 * Char factory.
 *
 * Creates an NFA fragment for a single char.
 *
 * [in] --c--> [out]
 */


function char(c) {
  var inState = new NFAState();
  var outState = new NFAState({
    accepting: true
  });

  return new NFA(inState.addTransition(c, outState), outState);
}

// -----------------------------------------------------------------------------
// Epsilon NFA fragment

/**
 * Epsilon factory.
 *
 * Creates an NFA fragment for ε (recognizes an empty string).
 *
 * [in] --ε--> [out]
 */
function e() {
  return char(EPSILON);
}

// -----------------------------------------------------------------------------
// Alteration NFA fragment: `abc`

/**
 * Creates a connection between two NFA fragments on epsilon transition.
 *
 * [in-a] --a--> [out-a] --ε--> [in-b] --b--> [out-b]
 */
function altPair(first, second) {
  first.out.accepting = false;
  second.out.accepting = true;

  first.out.addTransition(EPSILON, second.in);

  return new NFA(first.in, second.out);
}

/**
 * Alteration factory.
 *
 * Creates a alteration NFA for (at least) two NFA-fragments.
 */
function alt(first) {
  for (var _len = arguments.length, fragments = Array(_len > 1 ? _len - 1 : 0), _key = 1; _key < _len; _key++) {
    fragments[_key - 1] = arguments[_key];
  }

  var _iteratorNormalCompletion = true;
  var _didIteratorError = false;
  var _iteratorError = undefined;

  try {
    for (var _iterator = fragments[Symbol.iterator](), _step; !(_iteratorNormalCompletion = (_step = _iterator.next()).done); _iteratorNormalCompletion = true) {
      var fragment = _step.value;

      first = altPair(first, fragment);
    }
  } catch (err) {
    _didIteratorError = true;
    _iteratorError = err;
  } finally {
    try {
      if (!_iteratorNormalCompletion && _iterator.return) {
        _iterator.return();
      }
    } finally {
      if (_didIteratorError) {
        throw _iteratorError;
      }
    }
  }

  return first;
}

// -----------------------------------------------------------------------------
// Disjunction NFA fragment: `a|b`

/**
 * Creates a disjunction choice between two fragments.
 */
function orPair(first, second) {
  var inState = new NFAState();
  var outState = new NFAState();

  inState.addTransition(EPSILON, first.in);
  inState.addTransition(EPSILON, second.in);

  outState.accepting = true;
  first.out.accepting = false;
  second.out.accepting = false;

  first.out.addTransition(EPSILON, outState);
  second.out.addTransition(EPSILON, outState);

  return new NFA(inState, outState);
}

/**
 * Disjunction factory.
 *
 * Creates a disjunction NFA for (at least) two NFA-fragments.
 */
function or(first) {
  for (var _len2 = arguments.length, fragments = Array(_len2 > 1 ? _len2 - 1 : 0), _key2 = 1; _key2 < _len2; _key2++) {
    fragments[_key2 - 1] = arguments[_key2];
  }

  var _iteratorNormalCompletion2 = true;
  var _didIteratorError2 = false;
  var _iteratorError2 = undefined;

  try {
    for (var _iterator2 = fragments[Symbol.iterator](), _step2; !(_iteratorNormalCompletion2 = (_step2 = _iterator2.next()).done); _iteratorNormalCompletion2 = true) {
      var fragment = _step2.value;

      first = orPair(first, fragment);
    }
  } catch (err) {
    _didIteratorError2 = true;
    _iteratorError2 = err;
  } finally {
    try {
      if (!_iteratorNormalCompletion2 && _iterator2.return) {
        _iterator2.return();
      }
    } finally {
      if (_didIteratorError2) {
        throw _iteratorError2;
      }
    }
  }

  return first;
}

// -----------------------------------------------------------------------------
// Kleene-closure

/**
 * Kleene star/closure.
 *
 * a*
 */
function repExplicit(fragment) {
  var inState = new NFAState();
  var outState = new NFAState({
    accepting: true
  });

  // 0 or more.
  inState.addTransition(EPSILON, fragment.in);
  inState.addTransition(EPSILON, outState);

  fragment.out.accepting = false;
  fragment.out.addTransition(EPSILON, outState);
  outState.addTransition(EPSILON, fragment.in);

  return new NFA(inState, outState);
}

/**
 * Optimized Kleene-star: just adds ε-transitions from
 * input to the output, and back.
 */
function rep(fragment) {
  fragment.in.addTransition(EPSILON, fragment.out);
  fragment.out.addTransition(EPSILON, fragment.in);
  return fragment;
}

/**
 * Optimized Plus: just adds ε-transitions from
 * the output to the input.
 */
function plusRep(fragment) {
  fragment.out.addTransition(EPSILON, fragment.in);
  return fragment;
}

/**
 * Optimized ? repetition: just adds ε-transitions from
 * the input to the output.
 */
function questionRep(fragment) {
  fragment.in.addTransition(EPSILON, fragment.out);
  return fragment;
}

module.exports = {
  alt: alt,
  char: char,
  e: e,
  or: or,
  rep: rep,
  repExplicit: repExplicit,
  plusRep: plusRep,
  questionRep: questionRep
};

/***/ }),

/***/ 51969:
/***/ (function(module, __unused_webpack_exports, __webpack_require__) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



function _toConsumableArray(arr) { if (Array.isArray(arr)) { for (var i = 0, arr2 = Array(arr.length); i < arr.length; i++) { arr2[i] = arr[i]; } return arr2; } else { return Array.from(arr); } }

var parser = __webpack_require__(36545);

var _require = __webpack_require__(7489),
    alt = _require.alt,
    char = _require.char,
    or = _require.or,
    rep = _require.rep,
    plusRep = _require.plusRep,
    questionRep = _require.questionRep;

/**
 * Helper `gen` function calls node type handler.
 */


function gen(node) {
  if (node && !generator[node.type]) {
    throw new Error(node.type + ' is not supported in NFA/DFA interpreter.');
  }

  return node ? generator[node.type](node) : '';
}

/**
 * AST handler.
 */
var generator = {
  RegExp: function RegExp(node) {
    if (node.flags !== '') {
      throw new Error('NFA/DFA: Flags are not supported yet.');
    }

    return gen(node.body);
  },
  Alternative: function Alternative(node) {
    var fragments = (node.expressions || []).map(gen);
    return alt.apply(undefined, _toConsumableArray(fragments));
  },
  Disjunction: function Disjunction(node) {
    return or(gen(node.left), gen(node.right));
  },
  Repetition: function Repetition(node) {
    switch (node.quantifier.kind) {
      case '*':
        return rep(gen(node.expression));
      case '+':
        return plusRep(gen(node.expression));
      case '?':
        return questionRep(gen(node.expression));
      default:
        throw new Error('Unknown repeatition: ' + node.quantifier.kind + '.');
    }
  },
  Char: function Char(node) {
    if (node.kind !== 'simple') {
      throw new Error('NFA/DFA: Only simple chars are supported yet.');
    }

    return char(node.value);
  },
  Group: function Group(node) {
    return gen(node.expression);
  }
};

module.exports = {
  /**
   * Builds an NFA from the passed regexp.
   */
  build: function build(regexp) {
    var ast = regexp;

    if (regexp instanceof RegExp) {
      regexp = '' + regexp;
    }

    if (typeof regexp === 'string') {
      ast = parser.parse(regexp, {
        captureLocations: true
      });
    }

    return gen(ast);
  }
};

/***/ }),

/***/ 17650:
/***/ (function(module, __unused_webpack_exports, __webpack_require__) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



var _createClass = function () { function defineProperties(target, props) { for (var i = 0; i < props.length; i++) { var descriptor = props[i]; descriptor.enumerable = descriptor.enumerable || false; descriptor.configurable = true; if ("value" in descriptor) descriptor.writable = true; Object.defineProperty(target, descriptor.key, descriptor); } } return function (Constructor, protoProps, staticProps) { if (protoProps) defineProperties(Constructor.prototype, protoProps); if (staticProps) defineProperties(Constructor, staticProps); return Constructor; }; }();

function _classCallCheck(instance, Constructor) { if (!(instance instanceof Constructor)) { throw new TypeError("Cannot call a class as a function"); } }

function _possibleConstructorReturn(self, call) { if (!self) { throw new ReferenceError("this hasn't been initialised - super() hasn't been called"); } return call && (typeof call === "object" || typeof call === "function") ? call : self; }

function _inherits(subClass, superClass) { if (typeof superClass !== "function" && superClass !== null) { throw new TypeError("Super expression must either be null or a function, not " + typeof superClass); } subClass.prototype = Object.create(superClass && superClass.prototype, { constructor: { value: subClass, enumerable: false, writable: true, configurable: true } }); if (superClass) Object.setPrototypeOf ? Object.setPrototypeOf(subClass, superClass) : subClass.__proto__ = superClass; }

var State = __webpack_require__(11916);

var _require = __webpack_require__(62778),
    EPSILON = _require.EPSILON;

/**
 * NFA state.
 *
 * Allows nondeterministic transitions to several states on the
 * same symbol, and also epsilon-transitions.
 */


var NFAState = function (_State) {
  _inherits(NFAState, _State);

  function NFAState() {
    _classCallCheck(this, NFAState);

    return _possibleConstructorReturn(this, (NFAState.__proto__ || Object.getPrototypeOf(NFAState)).apply(this, arguments));
  }

  _createClass(NFAState, [{
    key: 'matches',


    /**
     * Whether this state matches a string.
     *
     * We maintain set of visited epsilon-states to avoid infinite loops
     * when an epsilon-transition goes eventually to itself.
     *
     * NOTE: this function is rather "educational", since we use DFA for strings
     * matching. DFA is built on top of NFA, and uses fast transition table.
     */
    value: function matches(string) {
      var visited = arguments.length > 1 && arguments[1] !== undefined ? arguments[1] : new Set();

      // An epsilon-state has been visited, stop to avoid infinite loop.
      if (visited.has(this)) {
        return false;
      }

      visited.add(this);

      // No symbols left..
      if (string.length === 0) {
        // .. and we're in the accepting state.
        if (this.accepting) {
          return true;
        }

        // Check if we can reach any accepting state from
        // on the epsilon transitions.
        var _iteratorNormalCompletion = true;
        var _didIteratorError = false;
        var _iteratorError = undefined;

        try {
          for (var _iterator = this.getTransitionsOnSymbol(EPSILON)[Symbol.iterator](), _step; !(_iteratorNormalCompletion = (_step = _iterator.next()).done); _iteratorNormalCompletion = true) {
            var nextState = _step.value;

            if (nextState.matches('', visited)) {
              return true;
            }
          }
        } catch (err) {
          _didIteratorError = true;
          _iteratorError = err;
        } finally {
          try {
            if (!_iteratorNormalCompletion && _iterator.return) {
              _iterator.return();
            }
          } finally {
            if (_didIteratorError) {
              throw _iteratorError;
            }
          }
        }

        return false;
      }

      // Else, we get some symbols.
      var symbol = string[0];
      var rest = string.slice(1);

      var symbolTransitions = this.getTransitionsOnSymbol(symbol);
      var _iteratorNormalCompletion2 = true;
      var _didIteratorError2 = false;
      var _iteratorError2 = undefined;

      try {
        for (var _iterator2 = symbolTransitions[Symbol.iterator](), _step2; !(_iteratorNormalCompletion2 = (_step2 = _iterator2.next()).done); _iteratorNormalCompletion2 = true) {
          var _nextState = _step2.value;

          if (_nextState.matches(rest)) {
            return true;
          }
        }

        // If we couldn't match on symbol, check still epsilon-transitions
        // without consuming the symbol (i.e. continue from `string`, not `rest`).
      } catch (err) {
        _didIteratorError2 = true;
        _iteratorError2 = err;
      } finally {
        try {
          if (!_iteratorNormalCompletion2 && _iterator2.return) {
            _iterator2.return();
          }
        } finally {
          if (_didIteratorError2) {
            throw _iteratorError2;
          }
        }
      }

      var _iteratorNormalCompletion3 = true;
      var _didIteratorError3 = false;
      var _iteratorError3 = undefined;

      try {
        for (var _iterator3 = this.getTransitionsOnSymbol(EPSILON)[Symbol.iterator](), _step3; !(_iteratorNormalCompletion3 = (_step3 = _iterator3.next()).done); _iteratorNormalCompletion3 = true) {
          var _nextState2 = _step3.value;

          if (_nextState2.matches(string, visited)) {
            return true;
          }
        }
      } catch (err) {
        _didIteratorError3 = true;
        _iteratorError3 = err;
      } finally {
        try {
          if (!_iteratorNormalCompletion3 && _iterator3.return) {
            _iterator3.return();
          }
        } finally {
          if (_didIteratorError3) {
            throw _iteratorError3;
          }
        }
      }

      return false;
    }

    /**
     * Returns an ε-closure for this state:
     * self + all states following ε-transitions.
     */

  }, {
    key: 'getEpsilonClosure',
    value: function getEpsilonClosure() {
      var _this2 = this;

      if (!this._epsilonClosure) {
        (function () {
          var epsilonTransitions = _this2.getTransitionsOnSymbol(EPSILON);
          var closure = _this2._epsilonClosure = new Set();
          closure.add(_this2);
          var _iteratorNormalCompletion4 = true;
          var _didIteratorError4 = false;
          var _iteratorError4 = undefined;

          try {
            for (var _iterator4 = epsilonTransitions[Symbol.iterator](), _step4; !(_iteratorNormalCompletion4 = (_step4 = _iterator4.next()).done); _iteratorNormalCompletion4 = true) {
              var nextState = _step4.value;

              if (!closure.has(nextState)) {
                closure.add(nextState);
                var nextClosure = nextState.getEpsilonClosure();
                nextClosure.forEach(function (state) {
                  return closure.add(state);
                });
              }
            }
          } catch (err) {
            _didIteratorError4 = true;
            _iteratorError4 = err;
          } finally {
            try {
              if (!_iteratorNormalCompletion4 && _iterator4.return) {
                _iterator4.return();
              }
            } finally {
              if (_didIteratorError4) {
                throw _iteratorError4;
              }
            }
          }
        })();
      }

      return this._epsilonClosure;
    }
  }]);

  return NFAState;
}(State);

module.exports = NFAState;

/***/ }),

/***/ 51626:
/***/ (function(module, __unused_webpack_exports, __webpack_require__) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



var _slicedToArray = function () { function sliceIterator(arr, i) { var _arr = []; var _n = true; var _d = false; var _e = undefined; try { for (var _i = arr[Symbol.iterator](), _s; !(_n = (_s = _i.next()).done); _n = true) { _arr.push(_s.value); if (i && _arr.length === i) break; } } catch (err) { _d = true; _e = err; } finally { try { if (!_n && _i["return"]) _i["return"](); } finally { if (_d) throw _e; } } return _arr; } return function (arr, i) { if (Array.isArray(arr)) { return arr; } else if (Symbol.iterator in Object(arr)) { return sliceIterator(arr, i); } else { throw new TypeError("Invalid attempt to destructure non-iterable instance"); } }; }();

var _createClass = function () { function defineProperties(target, props) { for (var i = 0; i < props.length; i++) { var descriptor = props[i]; descriptor.enumerable = descriptor.enumerable || false; descriptor.configurable = true; if ("value" in descriptor) descriptor.writable = true; Object.defineProperty(target, descriptor.key, descriptor); } } return function (Constructor, protoProps, staticProps) { if (protoProps) defineProperties(Constructor.prototype, protoProps); if (staticProps) defineProperties(Constructor, staticProps); return Constructor; }; }();

function _toConsumableArray(arr) { if (Array.isArray(arr)) { for (var i = 0, arr2 = Array(arr.length); i < arr.length; i++) { arr2[i] = arr[i]; } return arr2; } else { return Array.from(arr); } }

function _classCallCheck(instance, Constructor) { if (!(instance instanceof Constructor)) { throw new TypeError("Cannot call a class as a function"); } }

var _require = __webpack_require__(62778),
    EPSILON = _require.EPSILON,
    EPSILON_CLOSURE = _require.EPSILON_CLOSURE;

/**
 * NFA fragment.
 *
 * NFA sub-fragments can be combined to a larger NFAs building
 * the resulting machine. Combining the fragments is done by patching
 * edges of the in- and out-states.
 *
 * 2-states implementation, `in`, and `out`. Eventually all transitions
 * go to the same `out`, which can further be connected via ε-transition
 * with other fragment.
 */


var NFA = function () {
  function NFA(inState, outState) {
    _classCallCheck(this, NFA);

    this.in = inState;
    this.out = outState;
  }

  /**
   * Tries to recognize a string based on this NFA fragment.
   */


  _createClass(NFA, [{
    key: 'matches',
    value: function matches(string) {
      return this.in.matches(string);
    }

    /**
     * Returns an alphabet for this NFA.
     */

  }, {
    key: 'getAlphabet',
    value: function getAlphabet() {
      if (!this._alphabet) {
        this._alphabet = new Set();
        var table = this.getTransitionTable();
        for (var state in table) {
          var transitions = table[state];
          for (var symbol in transitions) {
            if (symbol !== EPSILON_CLOSURE) {
              this._alphabet.add(symbol);
            }
          }
        }
      }
      return this._alphabet;
    }

    /**
     * Returns set of accepting states.
     */

  }, {
    key: 'getAcceptingStates',
    value: function getAcceptingStates() {
      if (!this._acceptingStates) {
        // States are determined during table construction.
        this.getTransitionTable();
      }
      return this._acceptingStates;
    }

    /**
     * Returns accepting state numbers.
     */

  }, {
    key: 'getAcceptingStateNumbers',
    value: function getAcceptingStateNumbers() {
      if (!this._acceptingStateNumbers) {
        this._acceptingStateNumbers = new Set();
        var _iteratorNormalCompletion = true;
        var _didIteratorError = false;
        var _iteratorError = undefined;

        try {
          for (var _iterator = this.getAcceptingStates()[Symbol.iterator](), _step; !(_iteratorNormalCompletion = (_step = _iterator.next()).done); _iteratorNormalCompletion = true) {
            var acceptingState = _step.value;

            this._acceptingStateNumbers.add(acceptingState.number);
          }
        } catch (err) {
          _didIteratorError = true;
          _iteratorError = err;
        } finally {
          try {
            if (!_iteratorNormalCompletion && _iterator.return) {
              _iterator.return();
            }
          } finally {
            if (_didIteratorError) {
              throw _iteratorError;
            }
          }
        }
      }
      return this._acceptingStateNumbers;
    }

    /**
     * Builds and returns transition table.
     */

  }, {
    key: 'getTransitionTable',
    value: function getTransitionTable() {
      var _this = this;

      if (!this._transitionTable) {
        this._transitionTable = {};
        this._acceptingStates = new Set();

        var visited = new Set();
        var symbols = new Set();

        var visitState = function visitState(state) {
          if (visited.has(state)) {
            return;
          }

          visited.add(state);
          state.number = visited.size;
          _this._transitionTable[state.number] = {};

          if (state.accepting) {
            _this._acceptingStates.add(state);
          }

          var transitions = state.getTransitions();

          var _iteratorNormalCompletion2 = true;
          var _didIteratorError2 = false;
          var _iteratorError2 = undefined;

          try {
            for (var _iterator2 = transitions[Symbol.iterator](), _step2; !(_iteratorNormalCompletion2 = (_step2 = _iterator2.next()).done); _iteratorNormalCompletion2 = true) {
              var _ref = _step2.value;

              var _ref2 = _slicedToArray(_ref, 2);

              var symbol = _ref2[0];
              var symbolTransitions = _ref2[1];

              var combinedState = [];
              symbols.add(symbol);
              var _iteratorNormalCompletion3 = true;
              var _didIteratorError3 = false;
              var _iteratorError3 = undefined;

              try {
                for (var _iterator3 = symbolTransitions[Symbol.iterator](), _step3; !(_iteratorNormalCompletion3 = (_step3 = _iterator3.next()).done); _iteratorNormalCompletion3 = true) {
                  var nextState = _step3.value;

                  visitState(nextState);
                  combinedState.push(nextState.number);
                }
              } catch (err) {
                _didIteratorError3 = true;
                _iteratorError3 = err;
              } finally {
                try {
                  if (!_iteratorNormalCompletion3 && _iterator3.return) {
                    _iterator3.return();
                  }
                } finally {
                  if (_didIteratorError3) {
                    throw _iteratorError3;
                  }
                }
              }

              _this._transitionTable[state.number][symbol] = combinedState;
            }
          } catch (err) {
            _didIteratorError2 = true;
            _iteratorError2 = err;
          } finally {
            try {
              if (!_iteratorNormalCompletion2 && _iterator2.return) {
                _iterator2.return();
              }
            } finally {
              if (_didIteratorError2) {
                throw _iteratorError2;
              }
            }
          }
        };

        // Traverse the graph starting from the `in`.
        visitState(this.in);

        // Append epsilon-closure column.
        visited.forEach(function (state) {
          delete _this._transitionTable[state.number][EPSILON];
          _this._transitionTable[state.number][EPSILON_CLOSURE] = [].concat(_toConsumableArray(state.getEpsilonClosure())).map(function (s) {
            return s.number;
          });
        });
      }

      return this._transitionTable;
    }
  }]);

  return NFA;
}();

module.exports = NFA;

/***/ }),

/***/ 62778:
/***/ (function(module) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



/**
 * Epsilon, the empty string.
 */

var EPSILON = 'ε';

/**
 * Epsilon-closure.
 */
var EPSILON_CLOSURE = EPSILON + '*';

module.exports = {
  EPSILON: EPSILON,
  EPSILON_CLOSURE: EPSILON_CLOSURE
};

/***/ }),

/***/ 11916:
/***/ (function(module) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



/**
 * A generic FA State class (base for NFA and DFA).
 *
 * Maintains the transition map, and the flag whether
 * the state is accepting.
 */

var _createClass = function () { function defineProperties(target, props) { for (var i = 0; i < props.length; i++) { var descriptor = props[i]; descriptor.enumerable = descriptor.enumerable || false; descriptor.configurable = true; if ("value" in descriptor) descriptor.writable = true; Object.defineProperty(target, descriptor.key, descriptor); } } return function (Constructor, protoProps, staticProps) { if (protoProps) defineProperties(Constructor.prototype, protoProps); if (staticProps) defineProperties(Constructor, staticProps); return Constructor; }; }();

function _classCallCheck(instance, Constructor) { if (!(instance instanceof Constructor)) { throw new TypeError("Cannot call a class as a function"); } }

var State = function () {
  function State() {
    var _ref = arguments.length > 0 && arguments[0] !== undefined ? arguments[0] : {},
        _ref$accepting = _ref.accepting,
        accepting = _ref$accepting === undefined ? false : _ref$accepting;

    _classCallCheck(this, State);

    /**
     * Outgoing transitions to other states.
     */
    this._transitions = new Map();

    /**
     * Whether the state is accepting.
     */
    this.accepting = accepting;
  }

  /**
   * Returns transitions for this state.
   */


  _createClass(State, [{
    key: 'getTransitions',
    value: function getTransitions() {
      return this._transitions;
    }

    /**
     * Creates a transition on symbol.
     */

  }, {
    key: 'addTransition',
    value: function addTransition(symbol, toState) {
      this.getTransitionsOnSymbol(symbol).add(toState);
      return this;
    }

    /**
     * Returns transitions set on symbol.
     */

  }, {
    key: 'getTransitionsOnSymbol',
    value: function getTransitionsOnSymbol(symbol) {
      var transitions = this._transitions.get(symbol);

      if (!transitions) {
        transitions = new Set();
        this._transitions.set(symbol, transitions);
      }

      return transitions;
    }
  }]);

  return State;
}();

module.exports = State;

/***/ }),

/***/ 63309:
/***/ (function(module, __unused_webpack_exports, __webpack_require__) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



var clone = __webpack_require__(44362);
var parser = __webpack_require__(36545);
var transform = __webpack_require__(79634);
var optimizationTransforms = __webpack_require__(85267);

module.exports = {
  /**
   * Optimizer transforms a regular expression into an optimized version,
   * replacing some sub-expressions with their idiomatic patterns.
   *
   * @param string | RegExp | AST - a regexp to optimize.
   *
   * @return TransformResult - an optimized regexp.
   *
   * Example:
   *
   *   /[a-zA-Z_0-9][a-zA-Z_0-9]*\e{1,}/
   *
   * Optimized to:
   *
   *   /\w+e+/
   */
  optimize: function optimize(regexp) {
    var _ref = arguments.length > 1 && arguments[1] !== undefined ? arguments[1] : {},
        _ref$whitelist = _ref.whitelist,
        whitelist = _ref$whitelist === undefined ? [] : _ref$whitelist,
        _ref$blacklist = _ref.blacklist,
        blacklist = _ref$blacklist === undefined ? [] : _ref$blacklist;

    var transformsRaw = whitelist.length > 0 ? whitelist : Array.from(optimizationTransforms.keys());

    var transformToApply = transformsRaw.filter(function (transform) {
      return !blacklist.includes(transform);
    });

    var ast = regexp;
    if (regexp instanceof RegExp) {
      regexp = '' + regexp;
    }

    if (typeof regexp === 'string') {
      ast = parser.parse(regexp);
    }

    var result = new transform.TransformResult(ast);
    var prevResultString = void 0;

    do {
      // Get a copy of the current state here so
      // we can compare it with the state at the
      // end of the loop.
      prevResultString = result.toString();
      ast = clone(result.getAST());

      transformToApply.forEach(function (transformName) {
        if (!optimizationTransforms.has(transformName)) {
          throw new Error('Unknown optimization-transform: ' + transformName + '. ' + 'Available transforms are: ' + Array.from(optimizationTransforms.keys()).join(', '));
        }

        var transformer = optimizationTransforms.get(transformName);

        // Don't override result just yet since we
        // might want to rollback the transform
        var newResult = transform.transform(ast, transformer);

        if (newResult.toString() !== result.toString()) {
          if (newResult.toString().length <= result.toString().length) {
            result = newResult;
          } else {
            // Result has changed but is not shorter:
            // restore ast to its previous state.

            ast = clone(result.getAST());
          }
        }
      });

      // Keep running the optimizer until it stops
      // making any change to the regexp.
    } while (result.toString() !== prevResultString);

    return result;
  }
};

/***/ }),

/***/ 7149:
/***/ (function(module) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



var UPPER_A_CP = 'A'.codePointAt(0);
var UPPER_Z_CP = 'Z'.codePointAt(0);
/**
 * Transforms case-insensitive regexp to lowercase
 *
 * /AaBbÏ/i -> /aabbï/i
 */
module.exports = {
  _AZClassRanges: null,
  _hasUFlag: false,
  init: function init(ast) {
    this._AZClassRanges = new Set();
    this._hasUFlag = ast.flags.includes('u');
  },
  shouldRun: function shouldRun(ast) {
    return ast.flags.includes('i');
  },
  Char: function Char(path) {
    var node = path.node,
        parent = path.parent;

    if (isNaN(node.codePoint)) {
      return;
    }

    // Engine support for case-insensitive matching without the u flag
    // for characters above \u1000 does not seem reliable.
    if (!this._hasUFlag && node.codePoint >= 0x1000) {
      return;
    }

    if (parent.type === 'ClassRange') {
      // The only class ranges we handle must be inside A-Z.
      // After the `from` char is processed, the isAZClassRange test
      // will be false, so we use a Set to keep track of parents and
      // process the `to` char.
      if (!this._AZClassRanges.has(parent) && !isAZClassRange(parent)) {
        return;
      }
      this._AZClassRanges.add(parent);
    }

    var lower = node.symbol.toLowerCase();
    if (lower !== node.symbol) {
      node.value = displaySymbolAsValue(lower, node);
      node.symbol = lower;
      node.codePoint = lower.codePointAt(0);
    }
  }
};

function isAZClassRange(classRange) {
  var from = classRange.from,
      to = classRange.to;
  // A-Z

  return from.codePoint >= UPPER_A_CP && from.codePoint <= UPPER_Z_CP && to.codePoint >= UPPER_A_CP && to.codePoint <= UPPER_Z_CP;
}

function displaySymbolAsValue(symbol, node) {
  var codePoint = symbol.codePointAt(0);
  if (node.kind === 'decimal') {
    return '\\' + codePoint;
  }
  if (node.kind === 'oct') {
    return '\\0' + codePoint.toString(8);
  }
  if (node.kind === 'hex') {
    return '\\x' + codePoint.toString(16);
  }
  if (node.kind === 'unicode') {
    if (node.isSurrogatePair) {
      var _getSurrogatePairFrom = getSurrogatePairFromCodePoint(codePoint),
          lead = _getSurrogatePairFrom.lead,
          trail = _getSurrogatePairFrom.trail;

      return '\\u' + '0'.repeat(4 - lead.length) + lead + '\\u' + '0'.repeat(4 - trail.length) + trail;
    } else if (node.value.includes('{')) {
      return '\\u{' + codePoint.toString(16) + '}';
    } else {
      var code = codePoint.toString(16);
      return '\\u' + '0'.repeat(4 - code.length) + code;
    }
  }
  // simple
  return symbol;
}

/**
 * Converts a code point to a surrogate pair.
 * Conversion algorithm is taken from The Unicode Standard 3.0 Section 3.7
 * (https://www.unicode.org/versions/Unicode3.0.0/ch03.pdf)
 * @param {number} codePoint - Between 0x10000 and 0x10ffff
 * @returns {{lead: string, trail: string}}
 */
function getSurrogatePairFromCodePoint(codePoint) {
  var lead = Math.floor((codePoint - 0x10000) / 0x400) + 0xd800;
  var trail = (codePoint - 0x10000) % 0x400 + 0xdc00;
  return {
    lead: lead.toString(16),
    trail: trail.toString(16)
  };
}

/***/ }),

/***/ 74617:
/***/ (function(module) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



/**
 * A regexp-tree plugin to merge class ranges.
 *
 * [a-ec] -> [a-e]
 * [a-ec-e] -> [a-e]
 * [\w\da-f] -> [\w]
 * [abcdef] -> [a-f]
 */

module.exports = {
  _hasIUFlags: false,
  init: function init(ast) {
    this._hasIUFlags = ast.flags.includes('i') && ast.flags.includes('u');
  },
  CharacterClass: function CharacterClass(path) {
    var node = path.node;

    var expressions = node.expressions;

    var metas = [];
    // Extract metas
    expressions.forEach(function (expression) {
      if (isMeta(expression)) {
        metas.push(expression.value);
      }
    });

    expressions.sort(sortCharClass);

    for (var i = 0; i < expressions.length; i++) {
      var expression = expressions[i];
      if (fitsInMetas(expression, metas, this._hasIUFlags) || combinesWithPrecedingClassRange(expression, expressions[i - 1]) || combinesWithFollowingClassRange(expression, expressions[i + 1])) {
        expressions.splice(i, 1);
        i--;
      } else {
        var nbMergedChars = charCombinesWithPrecedingChars(expression, i, expressions);
        expressions.splice(i - nbMergedChars + 1, nbMergedChars);
        i -= nbMergedChars;
      }
    }
  }
};

/**
 * Sorts expressions in char class in the following order:
 * - meta chars, ordered alphabetically by value
 * - chars (except `control` kind) and class ranges, ordered alphabetically (`from` char is used for class ranges)
 * - if ambiguous, class range comes before char
 * - if ambiguous between two class ranges, orders alphabetically by `to` char
 * - control chars, ordered alphabetically by value
 * @param {Object} a - Left Char or ClassRange node
 * @param {Object} b - Right Char or ClassRange node
 * @returns {number}
 */
function sortCharClass(a, b) {
  var aValue = getSortValue(a);
  var bValue = getSortValue(b);

  if (aValue === bValue) {
    // We want ClassRange before Char
    // [bb-d] -> [b-db]
    if (a.type === 'ClassRange' && b.type !== 'ClassRange') {
      return -1;
    }
    if (b.type === 'ClassRange' && a.type !== 'ClassRange') {
      return 1;
    }
    if (a.type === 'ClassRange' && b.type === 'ClassRange') {
      return getSortValue(a.to) - getSortValue(b.to);
    }
    if (isMeta(a) && isMeta(b) || isControl(a) && isControl(b)) {
      return a.value < b.value ? -1 : 1;
    }
  }
  return aValue - bValue;
}

/**
 * @param {Object} expression - Char or ClassRange node
 * @returns {number}
 */
function getSortValue(expression) {
  if (expression.type === 'Char') {
    if (expression.value === '-') {
      return Infinity;
    }
    if (expression.kind === 'control') {
      return Infinity;
    }
    if (expression.kind === 'meta' && isNaN(expression.codePoint)) {
      return -1;
    }
    return expression.codePoint;
  }
  // ClassRange
  return expression.from.codePoint;
}

/**
 * Checks if a node is a meta char from the set \d\w\s\D\W\S
 * @param {Object} expression - Char or ClassRange node
 * @param {?string} value
 * @returns {boolean}
 */
function isMeta(expression) {
  var value = arguments.length > 1 && arguments[1] !== undefined ? arguments[1] : null;

  return expression.type === 'Char' && expression.kind === 'meta' && (value ? expression.value === value : /^\\[dws]$/i.test(expression.value));
}

/**
 * @param {Object} expression - Char or ClassRange node
 * @returns {boolean}
 */
function isControl(expression) {
  return expression.type === 'Char' && expression.kind === 'control';
}

/**
 * @param {Object} expression - Char or ClassRange node
 * @param {string[]} metas - Array of meta chars, e.g. ["\\w", "\\s"]
 * @param {boolean} hasIUFlags
 * @returns {boolean}
 */
function fitsInMetas(expression, metas, hasIUFlags) {
  for (var i = 0; i < metas.length; i++) {
    if (fitsInMeta(expression, metas[i], hasIUFlags)) {
      return true;
    }
  }
  return false;
}

/**
 * @param {Object} expression - Char or ClassRange node
 * @param {string} meta - e.g. "\\w"
 * @param {boolean} hasIUFlags
 * @returns {boolean}
 */
function fitsInMeta(expression, meta, hasIUFlags) {
  if (expression.type === 'ClassRange') {
    return fitsInMeta(expression.from, meta, hasIUFlags) && fitsInMeta(expression.to, meta, hasIUFlags);
  }

  // Special cases:
  // \S contains \w and \d
  if (meta === '\\S' && (isMeta(expression, '\\w') || isMeta(expression, '\\d'))) {
    return true;
  }
  // \D contains \W and \s
  if (meta === '\\D' && (isMeta(expression, '\\W') || isMeta(expression, '\\s'))) {
    return true;
  }
  // \w contains \d
  if (meta === '\\w' && isMeta(expression, '\\d')) {
    return true;
  }
  // \W contains \s
  if (meta === '\\W' && isMeta(expression, '\\s')) {
    return true;
  }

  if (expression.type !== 'Char' || isNaN(expression.codePoint)) {
    return false;
  }

  if (meta === '\\s') {
    return fitsInMetaS(expression);
  }
  if (meta === '\\S') {
    return !fitsInMetaS(expression);
  }
  if (meta === '\\d') {
    return fitsInMetaD(expression);
  }
  if (meta === '\\D') {
    return !fitsInMetaD(expression);
  }
  if (meta === '\\w') {
    return fitsInMetaW(expression, hasIUFlags);
  }
  if (meta === '\\W') {
    return !fitsInMetaW(expression, hasIUFlags);
  }
  return false;
}

/**
 * @param {Object} expression - Char node with codePoint
 * @returns {boolean}
 */
function fitsInMetaS(expression) {
  return expression.codePoint === 0x0009 || // \t
  expression.codePoint === 0x000a || // \n
  expression.codePoint === 0x000b || // \v
  expression.codePoint === 0x000c || // \f
  expression.codePoint === 0x000d || // \r
  expression.codePoint === 0x0020 || // space
  expression.codePoint === 0x00a0 || // nbsp
  expression.codePoint === 0x1680 || // part of Zs
  expression.codePoint >= 0x2000 && expression.codePoint <= 0x200a || // part of Zs
  expression.codePoint === 0x2028 || // line separator
  expression.codePoint === 0x2029 || // paragraph separator
  expression.codePoint === 0x202f || // part of Zs
  expression.codePoint === 0x205f || // part of Zs
  expression.codePoint === 0x3000 || // part of Zs
  expression.codePoint === 0xfeff; // zwnbsp
}

/**
 * @param {Object} expression - Char node with codePoint
 * @returns {boolean}
 */
function fitsInMetaD(expression) {
  return expression.codePoint >= 0x30 && expression.codePoint <= 0x39; // 0-9
}

/**
 * @param {Object} expression - Char node with codePoint
 * @param {boolean} hasIUFlags
 * @returns {boolean}
 */
function fitsInMetaW(expression, hasIUFlags) {
  return fitsInMetaD(expression) || expression.codePoint >= 0x41 && expression.codePoint <= 0x5a || // A-Z
  expression.codePoint >= 0x61 && expression.codePoint <= 0x7a || // a-z
  expression.value === '_' || hasIUFlags && (expression.codePoint === 0x017f || expression.codePoint === 0x212a);
}

/**
 * @param {Object} expression - Char or ClassRange node
 * @param {Object} classRange - Char or ClassRange node
 * @returns {boolean}
 */
function combinesWithPrecedingClassRange(expression, classRange) {
  if (classRange && classRange.type === 'ClassRange') {
    if (fitsInClassRange(expression, classRange)) {
      // [a-gc] -> [a-g]
      // [a-gc-e] -> [a-g]
      return true;
    } else if (
    // We only want \w chars or char codes to keep readability
    isMetaWCharOrCode(expression) && classRange.to.codePoint === expression.codePoint - 1) {
      // [a-de] -> [a-e]
      classRange.to = expression;
      return true;
    } else if (expression.type === 'ClassRange' && expression.from.codePoint <= classRange.to.codePoint + 1 && expression.to.codePoint >= classRange.from.codePoint - 1) {
      // [a-db-f] -> [a-f]
      // [b-fa-d] -> [a-f]
      // [a-cd-f] -> [a-f]
      if (expression.from.codePoint < classRange.from.codePoint) {
        classRange.from = expression.from;
      }
      if (expression.to.codePoint > classRange.to.codePoint) {
        classRange.to = expression.to;
      }
      return true;
    }
  }
  return false;
}

/**
 * @param {Object} expression - Char or ClassRange node
 * @param {Object} classRange - Char or ClassRange node
 * @returns {boolean}
 */
function combinesWithFollowingClassRange(expression, classRange) {
  if (classRange && classRange.type === 'ClassRange') {
    // Considering the elements were ordered alphabetically,
    // there is only one case to handle
    // [ab-e] -> [a-e]
    if (
    // We only want \w chars or char codes to keep readability
    isMetaWCharOrCode(expression) && classRange.from.codePoint === expression.codePoint + 1) {
      classRange.from = expression;
      return true;
    }
  }

  return false;
}

/**
 * @param {Object} expression - Char or ClassRange node
 * @param {Object} classRange - ClassRange node
 * @returns {boolean}
 */
function fitsInClassRange(expression, classRange) {
  if (expression.type === 'Char' && isNaN(expression.codePoint)) {
    return false;
  }
  if (expression.type === 'ClassRange') {
    return fitsInClassRange(expression.from, classRange) && fitsInClassRange(expression.to, classRange);
  }
  return expression.codePoint >= classRange.from.codePoint && expression.codePoint <= classRange.to.codePoint;
}

/**
 * @param {Object} expression - Char or ClassRange node
 * @param {Number} index
 * @param {Object[]} expressions - expressions in CharClass
 * @returns {number} - Number of characters combined with expression
 */
function charCombinesWithPrecedingChars(expression, index, expressions) {
  // We only want \w chars or char codes to keep readability
  if (!isMetaWCharOrCode(expression)) {
    return 0;
  }
  var nbMergedChars = 0;
  while (index > 0) {
    var currentExpression = expressions[index];
    var precedingExpresion = expressions[index - 1];
    if (isMetaWCharOrCode(precedingExpresion) && precedingExpresion.codePoint === currentExpression.codePoint - 1) {
      nbMergedChars++;
      index--;
    } else {
      break;
    }
  }

  if (nbMergedChars > 1) {
    expressions[index] = {
      type: 'ClassRange',
      from: expressions[index],
      to: expression
    };
    return nbMergedChars;
  }
  return 0;
}

function isMetaWCharOrCode(expression) {
  return expression && expression.type === 'Char' && !isNaN(expression.codePoint) && (fitsInMetaW(expression, false) || expression.kind === 'unicode' || expression.kind === 'hex' || expression.kind === 'oct' || expression.kind === 'decimal');
}

/***/ }),

/***/ 57146:
/***/ (function(module) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



/**
 * A regexp-tree plugin to simplify character classes
 * spanning only one or two chars.
 *
 * [a-a] -> [a]
 * [a-b] -> [ab]
 */

module.exports = {
  ClassRange: function ClassRange(path) {
    var node = path.node;


    if (node.from.codePoint === node.to.codePoint) {

      path.replace(node.from);
    } else if (node.from.codePoint === node.to.codePoint - 1) {

      path.getParent().insertChildAt(node.to, path.index + 1);
      path.replace(node.from);
    }
  }
};

/***/ }),

/***/ 34447:
/***/ (function(module) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



/**
 * A regexp-tree plugin to remove duplicates from character classes.
 */

module.exports = {
  CharacterClass: function CharacterClass(path) {
    var node = path.node;

    var sources = {};

    for (var i = 0; i < node.expressions.length; i++) {
      var childPath = path.getChild(i);
      var source = childPath.jsonEncode();

      if (sources.hasOwnProperty(source)) {
        childPath.remove();

        // Since we remove the current node.
        // TODO: make it simpler for users with a method.
        i--;
      }

      sources[source] = true;
    }
  }
};

/***/ }),

/***/ 10887:
/***/ (function(module) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



/**
 * A regexp-tree plugin to replace standard character classes with
 * their meta symbols equivalents.
 */

function _toConsumableArray(arr) { if (Array.isArray(arr)) { for (var i = 0, arr2 = Array(arr.length); i < arr.length; i++) { arr2[i] = arr[i]; } return arr2; } else { return Array.from(arr); } }

module.exports = {
  _hasIFlag: false,
  _hasUFlag: false,
  init: function init(ast) {
    this._hasIFlag = ast.flags.includes('i');
    this._hasUFlag = ast.flags.includes('u');
  },
  CharacterClass: function CharacterClass(path) {
    // [0-9] -> \d
    rewriteNumberRanges(path);

    // [a-zA-Z_0-9] -> \w
    rewriteWordRanges(path, this._hasIFlag, this._hasUFlag);

    // [ \f\n\r\t\v\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff] -> \s
    rewriteWhitespaceRanges(path);
  }
};

/**
 * Rewrites number ranges: [0-9] -> \d
 */
function rewriteNumberRanges(path) {
  var node = path.node;


  node.expressions.forEach(function (expression, i) {
    if (isFullNumberRange(expression)) {
      path.getChild(i).replace({
        type: 'Char',
        value: '\\d',
        kind: 'meta'
      });
    }
  });
}

/**
 * Rewrites word ranges: [a-zA-Z_0-9] -> \w
 * Thus, the ranges may go in any order, and other symbols/ranges
 * are kept untouched, e.g. [a-z_\dA-Z$] -> [\w$]
 */
function rewriteWordRanges(path, hasIFlag, hasUFlag) {
  var node = path.node;


  var numberPath = null;
  var lowerCasePath = null;
  var upperCasePath = null;
  var underscorePath = null;
  var u017fPath = null;
  var u212aPath = null;

  node.expressions.forEach(function (expression, i) {
    // \d
    if (isMetaChar(expression, '\\d')) {
      numberPath = path.getChild(i);
    }

    // a-z
    else if (isLowerCaseRange(expression)) {
        lowerCasePath = path.getChild(i);
      }

      // A-Z
      else if (isUpperCaseRange(expression)) {
          upperCasePath = path.getChild(i);
        }

        // _
        else if (isUnderscore(expression)) {
            underscorePath = path.getChild(i);
          } else if (hasIFlag && hasUFlag && isCodePoint(expression, 0x017f)) {
            u017fPath = path.getChild(i);
          } else if (hasIFlag && hasUFlag && isCodePoint(expression, 0x212a)) {
            u212aPath = path.getChild(i);
          }
  });

  // If we found the whole pattern, replace it.
  if (numberPath && (lowerCasePath && upperCasePath || hasIFlag && (lowerCasePath || upperCasePath)) && underscorePath && (!hasUFlag || !hasIFlag || u017fPath && u212aPath)) {
    // Put \w in place of \d.
    numberPath.replace({
      type: 'Char',
      value: '\\w',
      kind: 'meta'
    });

    // Other paths are removed.
    if (lowerCasePath) {
      lowerCasePath.remove();
    }
    if (upperCasePath) {
      upperCasePath.remove();
    }
    underscorePath.remove();
    if (u017fPath) {
      u017fPath.remove();
    }
    if (u212aPath) {
      u212aPath.remove();
    }
  }
}

/**
 * Rewrites whitespace ranges: [ \f\n\r\t\v\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff] -> \s.
 */
var whitespaceRangeTests = [function (node) {
  return isChar(node, ' ');
}].concat(_toConsumableArray(['\\f', '\\n', '\\r', '\\t', '\\v'].map(function (char) {
  return function (node) {
    return isMetaChar(node, char);
  };
})), _toConsumableArray([0x00a0, 0x1680, 0x2028, 0x2029, 0x202f, 0x205f, 0x3000, 0xfeff].map(function (codePoint) {
  return function (node) {
    return isCodePoint(node, codePoint);
  };
})), [function (node) {
  return node.type === 'ClassRange' && isCodePoint(node.from, 0x2000) && isCodePoint(node.to, 0x200a);
}]);

function rewriteWhitespaceRanges(path) {
  var node = path.node;


  if (node.expressions.length < whitespaceRangeTests.length || !whitespaceRangeTests.every(function (test) {
    return node.expressions.some(function (expression) {
      return test(expression);
    });
  })) {
    return;
  }

  // If we found the whole pattern, replace it.

  // Put \s in place of \n.
  var nNode = node.expressions.find(function (expression) {
    return isMetaChar(expression, '\\n');
  });
  nNode.value = '\\s';
  nNode.symbol = undefined;
  nNode.codePoint = NaN;

  // Other paths are removed.
  node.expressions.map(function (expression, i) {
    return whitespaceRangeTests.some(function (test) {
      return test(expression);
    }) ? path.getChild(i) : undefined;
  }).filter(Boolean).forEach(function (path) {
    return path.remove();
  });
}

function isFullNumberRange(node) {
  return node.type === 'ClassRange' && node.from.value === '0' && node.to.value === '9';
}

function isChar(node, value) {
  var kind = arguments.length > 2 && arguments[2] !== undefined ? arguments[2] : 'simple';

  return node.type === 'Char' && node.value === value && node.kind === kind;
}

function isMetaChar(node, value) {
  return isChar(node, value, 'meta');
}

function isLowerCaseRange(node) {
  return node.type === 'ClassRange' && node.from.value === 'a' && node.to.value === 'z';
}

function isUpperCaseRange(node) {
  return node.type === 'ClassRange' && node.from.value === 'A' && node.to.value === 'Z';
}

function isUnderscore(node) {
  return node.type === 'Char' && node.value === '_' && node.kind === 'simple';
}

function isCodePoint(node, codePoint) {
  return node.type === 'Char' && node.kind === 'unicode' && node.codePoint === codePoint;
}

/***/ }),

/***/ 57353:
/***/ (function(module) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



/**
 * A regexp-tree plugin to replace single char character classes with
 * just that character.
 *
 * [\d] -> \d, [^\w] -> \W
 */

module.exports = {
  CharacterClass: function CharacterClass(path) {
    var node = path.node;


    if (node.expressions.length !== 1 || !hasAppropriateSiblings(path) || !isAppropriateChar(node.expressions[0])) {
      return;
    }

    var _node$expressions$ = node.expressions[0],
        value = _node$expressions$.value,
        kind = _node$expressions$.kind,
        escaped = _node$expressions$.escaped;


    if (node.negative) {
      // For negative can extract only meta chars like [^\w] -> \W
      // cannot do for [^a] -> a (wrong).
      if (!isMeta(value)) {
        return;
      }

      value = getInverseMeta(value);
    }

    path.replace({
      type: 'Char',
      value: value,
      kind: kind,
      escaped: escaped || shouldEscape(value)
    });
  }
};

function isAppropriateChar(node) {
  return node.type === 'Char' &&
  // We don't extract [\b] (backspace) since \b has different
  // semantics (word boundary).
  node.value !== '\\b';
}

function isMeta(value) {
  return (/^\\[dwsDWS]$/.test(value)
  );
}

function getInverseMeta(value) {
  return (/[dws]/.test(value) ? value.toUpperCase() : value.toLowerCase()
  );
}

function hasAppropriateSiblings(path) {
  var parent = path.parent,
      index = path.index;


  if (parent.type !== 'Alternative') {
    return true;
  }

  var previousNode = parent.expressions[index - 1];
  if (previousNode == null) {
    return true;
  }

  // Don't optimized \1[0] to \10
  if (previousNode.type === 'Backreference' && previousNode.kind === 'number') {
    return false;
  }

  // Don't optimized \2[0] to \20
  if (previousNode.type === 'Char' && previousNode.kind === 'decimal') {
    return false;
  }

  return true;
}

// Note: \{ and \} are always preserved to avoid `a[{]2[}]` turning
// into `a{2}`.
function shouldEscape(value) {
  return (/[*[()+?$./{}|]/.test(value)
  );
}

/***/ }),

/***/ 99258:
/***/ (function(module) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



var UPPER_A_CP = 'A'.codePointAt(0);
var UPPER_Z_CP = 'Z'.codePointAt(0);
var LOWER_A_CP = 'a'.codePointAt(0);
var LOWER_Z_CP = 'z'.codePointAt(0);
var DIGIT_0_CP = '0'.codePointAt(0);
var DIGIT_9_CP = '9'.codePointAt(0);

/**
 * A regexp-tree plugin to transform coded chars into simple chars.
 *
 * \u0061 -> a
 */
module.exports = {
  Char: function Char(path) {
    var node = path.node,
        parent = path.parent;

    if (isNaN(node.codePoint) || node.kind === 'simple') {
      return;
    }

    if (parent.type === 'ClassRange') {
      if (!isSimpleRange(parent)) {
        return;
      }
    }

    if (!isPrintableASCIIChar(node.codePoint)) {
      return;
    }

    var symbol = String.fromCodePoint(node.codePoint);
    var newChar = {
      type: 'Char',
      kind: 'simple',
      value: symbol,
      symbol: symbol,
      codePoint: node.codePoint
    };
    if (needsEscape(symbol, parent.type)) {
      newChar.escaped = true;
    }
    path.replace(newChar);
  }
};

/**
 * Checks if a range is included either in 0-9, a-z or A-Z
 * @param classRange
 * @returns {boolean}
 */
function isSimpleRange(classRange) {
  var from = classRange.from,
      to = classRange.to;

  return from.codePoint >= DIGIT_0_CP && from.codePoint <= DIGIT_9_CP && to.codePoint >= DIGIT_0_CP && to.codePoint <= DIGIT_9_CP || from.codePoint >= UPPER_A_CP && from.codePoint <= UPPER_Z_CP && to.codePoint >= UPPER_A_CP && to.codePoint <= UPPER_Z_CP || from.codePoint >= LOWER_A_CP && from.codePoint <= LOWER_Z_CP && to.codePoint >= LOWER_A_CP && to.codePoint <= LOWER_Z_CP;
}

/**
 * Checks if a code point in the range of printable ASCII chars
 * (DEL char excluded)
 * @param codePoint
 * @returns {boolean}
 */
function isPrintableASCIIChar(codePoint) {
  return codePoint >= 0x20 && codePoint <= 0x7e;
}

function needsEscape(symbol, parentType) {
  if (parentType === 'ClassRange' || parentType === 'CharacterClass') {
    return (/[\]\\^-]/.test(symbol)
    );
  }

  return (/[*[()+?^$./\\|{}]/.test(symbol)
  );
}

/***/ }),

/***/ 72233:
/***/ (function(module) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



/**
 * A regexp-tree plugin to remove unnecessary escape.
 *
 * \e -> e
 *
 * [\(] -> [(]
 */

module.exports = {
  _hasXFlag: false,
  init: function init(ast) {
    this._hasXFlag = ast.flags.includes('x');
  },
  Char: function Char(path) {
    var node = path.node;


    if (!node.escaped) {
      return;
    }

    if (shouldUnescape(path, this._hasXFlag)) {
      delete node.escaped;
    }
  }
};

function shouldUnescape(path, hasXFlag) {
  var value = path.node.value,
      index = path.index,
      parent = path.parent;

  // In char class (, etc are allowed.

  if (parent.type !== 'CharacterClass' && parent.type !== 'ClassRange') {
    return !preservesEscape(value, index, parent, hasXFlag);
  }

  return !preservesInCharClass(value, index, parent);
}

/**
 * \], \\, \^, \-
 */
function preservesInCharClass(value, index, parent) {
  if (value === '^') {
    // Avoid [\^a] turning into [^a]
    return index === 0 && !parent.negative;
  }
  if (value === '-') {
    // Avoid [a\-z] turning into [a-z]
    return true;
  }
  return (/[\]\\]/.test(value)
  );
}

function preservesEscape(value, index, parent, hasXFlag) {
  if (value === '{') {
    return preservesOpeningCurlyBraceEscape(index, parent);
  }

  if (value === '}') {
    return preservesClosingCurlyBraceEscape(index, parent);
  }

  if (hasXFlag && /[ #]/.test(value)) {
    return true;
  }

  return (/[*[()+?^$./\\|]/.test(value)
  );
}

function consumeNumbers(startIndex, parent, rtl) {
  var i = startIndex;
  var siblingNode = (rtl ? i >= 0 : i < parent.expressions.length) && parent.expressions[i];

  while (siblingNode && siblingNode.type === 'Char' && siblingNode.kind === 'simple' && !siblingNode.escaped && /\d/.test(siblingNode.value)) {
    rtl ? i-- : i++;
    siblingNode = (rtl ? i >= 0 : i < parent.expressions.length) && parent.expressions[i];
  }

  return Math.abs(startIndex - i);
}

function isSimpleChar(node, value) {
  return node && node.type === 'Char' && node.kind === 'simple' && !node.escaped && node.value === value;
}

function preservesOpeningCurlyBraceEscape(index, parent) {
  // (?:\{) -> (?:{)
  if (index == null) {
    return false;
  }

  var nbFollowingNumbers = consumeNumbers(index + 1, parent);
  var i = index + nbFollowingNumbers + 1;
  var nextSiblingNode = i < parent.expressions.length && parent.expressions[i];

  if (nbFollowingNumbers) {
    // Avoid \{3} turning into {3}
    if (isSimpleChar(nextSiblingNode, '}')) {
      return true;
    }

    if (isSimpleChar(nextSiblingNode, ',')) {
      nbFollowingNumbers = consumeNumbers(i + 1, parent);
      i = i + nbFollowingNumbers + 1;
      nextSiblingNode = i < parent.expressions.length && parent.expressions[i];

      // Avoid \{3,} turning into {3,}
      return isSimpleChar(nextSiblingNode, '}');
    }
  }
  return false;
}

function preservesClosingCurlyBraceEscape(index, parent) {
  // (?:\{) -> (?:{)
  if (index == null) {
    return false;
  }

  var nbPrecedingNumbers = consumeNumbers(index - 1, parent, true);
  var i = index - nbPrecedingNumbers - 1;
  var previousSiblingNode = i >= 0 && parent.expressions[i];

  // Avoid {3\} turning into {3}
  if (nbPrecedingNumbers && isSimpleChar(previousSiblingNode, '{')) {
    return true;
  }

  if (isSimpleChar(previousSiblingNode, ',')) {
    nbPrecedingNumbers = consumeNumbers(i - 1, parent, true);
    i = i - nbPrecedingNumbers - 1;
    previousSiblingNode = i < parent.expressions.length && parent.expressions[i];

    // Avoid {3,\} turning into {3,}
    return nbPrecedingNumbers && isSimpleChar(previousSiblingNode, '{');
  }
  return false;
}

/***/ }),

/***/ 99735:
/***/ (function(module) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



/**
 * A regexp-tree plugin to transform surrogate pairs into single unicode code point
 *
 * \ud83d\ude80 -> \u{1f680}
 */

module.exports = {
  shouldRun: function shouldRun(ast) {
    return ast.flags.includes('u');
  },
  Char: function Char(path) {
    var node = path.node;

    if (node.kind !== 'unicode' || !node.isSurrogatePair || isNaN(node.codePoint)) {
      return;
    }
    node.value = '\\u{' + node.codePoint.toString(16) + '}';
    delete node.isSurrogatePair;
  }
};

/***/ }),

/***/ 27853:
/***/ (function(module, __unused_webpack_exports, __webpack_require__) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



function _toConsumableArray(arr) { if (Array.isArray(arr)) { for (var i = 0, arr2 = Array(arr.length); i < arr.length; i++) { arr2[i] = arr[i]; } return arr2; } else { return Array.from(arr); } }

var NodePath = __webpack_require__(8936);

var _require = __webpack_require__(45651),
    increaseQuantifierByOne = _require.increaseQuantifierByOne;

/**
 * A regexp-tree plugin to combine repeating patterns.
 *
 * /^abcabcabc/ -> /^abc{3}/
 * /^(?:abc){2}abc/ -> /^(?:abc){3}/
 * /^abc(?:abc){2}/ -> /^(?:abc){3}/
 */

module.exports = {
  Alternative: function Alternative(path) {
    var node = path.node;

    // We can skip the first child

    var index = 1;
    while (index < node.expressions.length) {
      var child = path.getChild(index);
      index = Math.max(1, combineRepeatingPatternLeft(path, child, index));

      if (index >= node.expressions.length) {
        break;
      }

      child = path.getChild(index);
      index = Math.max(1, combineWithPreviousRepetition(path, child, index));

      if (index >= node.expressions.length) {
        break;
      }

      child = path.getChild(index);
      index = Math.max(1, combineRepetitionWithPrevious(path, child, index));

      index++;
    }
  }
};

// abcabc -> (?:abc){2}
function combineRepeatingPatternLeft(alternative, child, index) {
  var node = alternative.node;


  var nbPossibleLengths = Math.ceil(index / 2);
  var i = 0;

  while (i < nbPossibleLengths) {
    var startIndex = index - 2 * i - 1;
    var right = void 0,
        left = void 0;

    if (i === 0) {
      right = child;
      left = alternative.getChild(startIndex);
    } else {
      right = NodePath.getForNode({
        type: 'Alternative',
        expressions: [].concat(_toConsumableArray(node.expressions.slice(index - i, index)), [child.node])
      });

      left = NodePath.getForNode({
        type: 'Alternative',
        expressions: [].concat(_toConsumableArray(node.expressions.slice(startIndex, index - i)))
      });
    }

    if (right.hasEqualSource(left)) {
      for (var j = 0; j < 2 * i + 1; j++) {
        alternative.getChild(startIndex).remove();
      }

      child.replace({
        type: 'Repetition',
        expression: i === 0 && right.node.type !== 'Repetition' ? right.node : {
          type: 'Group',
          capturing: false,
          expression: right.node
        },
        quantifier: {
          type: 'Quantifier',
          kind: 'Range',
          from: 2,
          to: 2,
          greedy: true
        }
      });
      return startIndex;
    }

    i++;
  }

  return index;
}

// (?:abc){2}abc -> (?:abc){3}
function combineWithPreviousRepetition(alternative, child, index) {
  var node = alternative.node;


  var i = 0;
  while (i < index) {
    var previousChild = alternative.getChild(i);

    if (previousChild.node.type === 'Repetition' && previousChild.node.quantifier.greedy) {
      var left = previousChild.getChild();
      var right = void 0;

      if (left.node.type === 'Group' && !left.node.capturing) {
        left = left.getChild();
      }

      if (i + 1 === index) {
        right = child;
        if (right.node.type === 'Group' && !right.node.capturing) {
          right = right.getChild();
        }
      } else {
        right = NodePath.getForNode({
          type: 'Alternative',
          expressions: [].concat(_toConsumableArray(node.expressions.slice(i + 1, index + 1)))
        });
      }

      if (left.hasEqualSource(right)) {
        for (var j = i; j < index; j++) {
          alternative.getChild(i + 1).remove();
        }

        increaseQuantifierByOne(previousChild.node.quantifier);

        return i;
      }
    }

    i++;
  }
  return index;
}

// abc(?:abc){2} -> (?:abc){3}
function combineRepetitionWithPrevious(alternative, child, index) {
  var node = alternative.node;


  if (child.node.type === 'Repetition' && child.node.quantifier.greedy) {
    var right = child.getChild();
    var left = void 0;

    if (right.node.type === 'Group' && !right.node.capturing) {
      right = right.getChild();
    }

    var rightLength = void 0;
    if (right.node.type === 'Alternative') {
      rightLength = right.node.expressions.length;
      left = NodePath.getForNode({
        type: 'Alternative',
        expressions: [].concat(_toConsumableArray(node.expressions.slice(index - rightLength, index)))
      });
    } else {
      rightLength = 1;
      left = alternative.getChild(index - 1);
      if (left.node.type === 'Group' && !left.node.capturing) {
        left = left.getChild();
      }
    }

    if (left.hasEqualSource(right)) {
      for (var j = index - rightLength; j < index; j++) {
        alternative.getChild(index - rightLength).remove();
      }

      increaseQuantifierByOne(child.node.quantifier);

      return index - rightLength;
    }
  }
  return index;
}

/***/ }),

/***/ 73818:
/***/ (function(module, __unused_webpack_exports, __webpack_require__) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



var NodePath = __webpack_require__(8936);

var _require = __webpack_require__(45651),
    disjunctionToList = _require.disjunctionToList,
    listToDisjunction = _require.listToDisjunction;

/**
 * Removes duplicates from a disjunction sequence:
 *
 * /(ab|bc|ab)+(xy|xy)+/ -> /(ab|bc)+(xy)+/
 */


module.exports = {
  Disjunction: function Disjunction(path) {
    var node = path.node;

    // Make unique nodes.

    var uniqueNodesMap = {};

    var parts = disjunctionToList(node).filter(function (part) {
      var encoded = part ? NodePath.getForNode(part).jsonEncode() : 'null';

      // Already recorded this part, filter out.
      if (uniqueNodesMap.hasOwnProperty(encoded)) {
        return false;
      }

      uniqueNodesMap[encoded] = part;
      return true;
    });

    // Replace with the optimized disjunction.
    path.replace(listToDisjunction(parts));
  }
};

/***/ }),

/***/ 48765:
/***/ (function(module) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



/**
 * A regexp-tree plugin to replace single char group disjunction to char group
 *
 * a|b|c -> [abc]
 * [12]|3|4 -> [1234]
 * (a|b|c) -> ([abc])
 * (?:a|b|c) -> [abc]
 */

module.exports = {
  Disjunction: function Disjunction(path) {
    var node = path.node,
        parent = path.parent;


    if (!handlers[parent.type]) {
      return;
    }

    var charset = new Map();

    if (!shouldProcess(node, charset) || !charset.size) {
      return;
    }

    var characterClass = {
      type: 'CharacterClass',
      expressions: Array.from(charset.keys()).sort().map(function (key) {
        return charset.get(key);
      })
    };

    handlers[parent.type](path.getParent(), characterClass);
  }
};

var handlers = {
  RegExp: function RegExp(path, characterClass) {
    var node = path.node;


    node.body = characterClass;
  },
  Group: function Group(path, characterClass) {
    var node = path.node;


    if (node.capturing) {
      node.expression = characterClass;
    } else {
      path.replace(characterClass);
    }
  }
};

function shouldProcess(expression, charset) {
  if (!expression) {
    // Abort on empty disjunction part
    return false;
  }

  var type = expression.type;


  if (type === 'Disjunction') {
    var left = expression.left,
        right = expression.right;


    return shouldProcess(left, charset) && shouldProcess(right, charset);
  } else if (type === 'Char') {
    if (expression.kind === 'meta' && expression.symbol === '.') {
      return false;
    }

    var value = expression.value;


    charset.set(value, expression);

    return true;
  } else if (type === 'CharacterClass' && !expression.negative) {
    return expression.expressions.every(function (expression) {
      return shouldProcess(expression, charset);
    });
  }

  return false;
}

/***/ }),

/***/ 85267:
/***/ (function(module, __unused_webpack_exports, __webpack_require__) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



module.exports = new Map([
// \ud83d\ude80 -> \u{1f680}
['charSurrogatePairToSingleUnicode', __webpack_require__(99735)],

// \u0061 -> a
['charCodeToSimpleChar', __webpack_require__(99258)],

// /Aa/i -> /aa/i
['charCaseInsensitiveLowerCaseTransform', __webpack_require__(7149)],

// [\d\d] -> [\d]
['charClassRemoveDuplicates', __webpack_require__(34447)],

// a{1,2}a{2,3} -> a{3,5}
['quantifiersMerge', __webpack_require__(68570)],

// a{1,} -> a+, a{3,3} -> a{3}, a{1} -> a
['quantifierRangeToSymbol', __webpack_require__(10531)],

// [a-a] -> [a], [a-b] -> [ab]
['charClassClassrangesToChars', __webpack_require__(57146)],

// [0-9] -> [\d]
['charClassToMeta', __webpack_require__(10887)],

// [\d] -> \d, [^\w] -> \W
['charClassToSingleChar', __webpack_require__(57353)],

// \e -> e
['charEscapeUnescape', __webpack_require__(72233)],

// [a-de-f] -> [a-f]
['charClassClassrangesMerge', __webpack_require__(74617)],

// (ab|ab) -> (ab)
['disjunctionRemoveDuplicates', __webpack_require__(73818)],

// (a|b|c) -> [abc]
['groupSingleCharsToCharClass', __webpack_require__(48765)],

// (?:)a -> a
['removeEmptyGroup', __webpack_require__(38296)],

// (?:a) -> a
['ungroup', __webpack_require__(85824)],

// abcabcabc -> (?:abc){3}
['combineRepeatingPatterns', __webpack_require__(27853)]]);

/***/ }),

/***/ 10531:
/***/ (function(module) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



/**
 * A regexp-tree plugin to replace different range-based quantifiers
 * with their symbol equivalents.
 *
 * a{0,} -> a*
 * a{1,} -> a+
 * a{1} -> a
 *
 * NOTE: the following is automatically handled in the generator:
 *
 * a{3,3} -> a{3}
 */

module.exports = {
  Quantifier: function Quantifier(path) {
    var node = path.node;


    if (node.kind !== 'Range') {
      return;
    }

    // a{0,} -> a*
    rewriteOpenZero(path);

    // a{1,} -> a+
    rewriteOpenOne(path);

    // a{1} -> a
    rewriteExactOne(path);
  }
};

function rewriteOpenZero(path) {
  var node = path.node;


  if (node.from !== 0 || node.to) {
    return;
  }

  node.kind = '*';
  delete node.from;
}

function rewriteOpenOne(path) {
  var node = path.node;


  if (node.from !== 1 || node.to) {
    return;
  }

  node.kind = '+';
  delete node.from;
}

function rewriteExactOne(path) {
  var node = path.node;


  if (node.from !== 1 || node.to !== 1) {
    return;
  }

  path.parentPath.replace(path.parentPath.node.expression);
}

/***/ }),

/***/ 68570:
/***/ (function(module, __unused_webpack_exports, __webpack_require__) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



var _require = __webpack_require__(45651),
    increaseQuantifierByOne = _require.increaseQuantifierByOne;

/**
 * A regexp-tree plugin to merge quantifiers
 *
 * a+a+ -> a{2,}
 * a{2}a{3} -> a{5}
 * a{1,2}a{2,3} -> a{3,5}
 */


module.exports = {
  Repetition: function Repetition(path) {
    var node = path.node,
        parent = path.parent;


    if (parent.type !== 'Alternative' || !path.index) {
      return;
    }

    var previousSibling = path.getPreviousSibling();

    if (!previousSibling) {
      return;
    }

    if (previousSibling.node.type === 'Repetition') {
      if (!previousSibling.getChild().hasEqualSource(path.getChild())) {
        return;
      }

      var _extractFromTo = extractFromTo(previousSibling.node.quantifier),
          previousSiblingFrom = _extractFromTo.from,
          previousSiblingTo = _extractFromTo.to;

      var _extractFromTo2 = extractFromTo(node.quantifier),
          nodeFrom = _extractFromTo2.from,
          nodeTo = _extractFromTo2.to;

      // It's does not seem reliable to merge quantifiers with different greediness
      // when none of both is a greedy open range


      if (previousSibling.node.quantifier.greedy !== node.quantifier.greedy && !isGreedyOpenRange(previousSibling.node.quantifier) && !isGreedyOpenRange(node.quantifier)) {
        return;
      }

      // a*a* -> a*
      // a*a+ -> a+
      // a+a+ -> a{2,}
      // a{2}a{4} -> a{6}
      // a{1,2}a{2,3} -> a{3,5}
      // a{1,}a{2,} -> a{3,}
      // a+a{2,} -> a{3,}

      // a??a{2,} -> a{2,}
      // a*?a{2,} -> a{2,}
      // a+?a{2,} -> a{3,}

      node.quantifier.kind = 'Range';
      node.quantifier.from = previousSiblingFrom + nodeFrom;
      if (previousSiblingTo && nodeTo) {
        node.quantifier.to = previousSiblingTo + nodeTo;
      } else {
        delete node.quantifier.to;
      }
      if (isGreedyOpenRange(previousSibling.node.quantifier) || isGreedyOpenRange(node.quantifier)) {
        node.quantifier.greedy = true;
      }

      previousSibling.remove();
    } else {
      if (!previousSibling.hasEqualSource(path.getChild())) {
        return;
      }

      increaseQuantifierByOne(node.quantifier);
      previousSibling.remove();
    }
  }
};

function isGreedyOpenRange(quantifier) {
  return quantifier.greedy && (quantifier.kind === '+' || quantifier.kind === '*' || quantifier.kind === 'Range' && !quantifier.to);
}

function extractFromTo(quantifier) {
  var from = void 0,
      to = void 0;
  if (quantifier.kind === '*') {
    from = 0;
  } else if (quantifier.kind === '+') {
    from = 1;
  } else if (quantifier.kind === '?') {
    from = 0;
    to = 1;
  } else {
    from = quantifier.from;
    if (quantifier.to) {
      to = quantifier.to;
    }
  }
  return { from: from, to: to };
}

/***/ }),

/***/ 38296:
/***/ (function(module) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



/**
 * A regexp-tree plugin to remove non-capturing empty groups.
 *
 * /(?:)a/ -> /a/
 * /a|(?:)/ -> /a|/
 */

module.exports = {
  Group: function Group(path) {
    var node = path.node,
        parent = path.parent;

    var childPath = path.getChild();

    if (node.capturing || childPath) {
      return;
    }

    if (parent.type === 'Repetition') {

      path.getParent().replace(node);
    } else if (parent.type !== 'RegExp') {

      path.remove();
    }
  }
};

/***/ }),

/***/ 85824:
/***/ (function(module) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



/**
 * A regexp-tree plugin to remove unnecessary groups.
 *
 * /(?:a)/ -> /a/
 */

function _toConsumableArray(arr) { if (Array.isArray(arr)) { for (var i = 0, arr2 = Array(arr.length); i < arr.length; i++) { arr2[i] = arr[i]; } return arr2; } else { return Array.from(arr); } }

module.exports = {
  Group: function Group(path) {
    var node = path.node,
        parent = path.parent;

    var childPath = path.getChild();

    if (node.capturing || !childPath) {
      return;
    }

    // Don't optimize \1(?:0) to \10
    if (!hasAppropriateSiblings(path)) {
      return;
    }

    // Don't optimize /a(?:b|c)/ to /ab|c/
    // but /(?:b|c)/ to /b|c/ is ok
    if (childPath.node.type === 'Disjunction' && parent.type !== 'RegExp') {
      return;
    }

    // Don't optimize /(?:ab)+/ to /ab+/
    // but /(?:a)+/ to /a+/ is ok
    // and /(?:[a-d])+/ to /[a-d]+/ is ok too
    if (parent.type === 'Repetition' && childPath.node.type !== 'Char' && childPath.node.type !== 'CharacterClass') {
      return;
    }

    if (childPath.node.type === 'Alternative') {
      var parentPath = path.getParent();
      if (parentPath.node.type === 'Alternative') {
        // /abc(?:def)ghi/ When (?:def) is ungrouped its content must be merged with parent alternative

        parentPath.replace({
          type: 'Alternative',
          expressions: [].concat(_toConsumableArray(parent.expressions.slice(0, path.index)), _toConsumableArray(childPath.node.expressions), _toConsumableArray(parent.expressions.slice(path.index + 1)))
        });
      }
    } else {
      path.replace(childPath.node);
    }
  }
};

function hasAppropriateSiblings(path) {
  var parent = path.parent,
      index = path.index;


  if (parent.type !== 'Alternative') {
    return true;
  }

  var previousNode = parent.expressions[index - 1];
  if (previousNode == null) {
    return true;
  }

  // Don't optimized \1(?:0) to \10
  if (previousNode.type === 'Backreference' && previousNode.kind === 'number') {
    return false;
  }

  // Don't optimized \2(?:0) to \20
  if (previousNode.type === 'Char' && previousNode.kind === 'decimal') {
    return false;
  }

  return true;
}

/***/ }),

/***/ 81843:
/***/ (function(module, __unused_webpack_exports, __webpack_require__) {

"use strict";
/**
 * LR parser generated by the Syntax tool.
 *
 * https://www.npmjs.com/package/syntax-cli
 *
 *   npm install -g syntax-cli
 *
 *   syntax-cli --help
 *
 * To regenerate run:
 *
 *   syntax-cli \
 *     --grammar ~/path-to-grammar-file \
 *     --mode <parsing-mode> \
 *     --output ~/path-to-output-parser-file.js
 */



/**
 * Matched token text.
 */

var _slicedToArray = function () { function sliceIterator(arr, i) { var _arr = []; var _n = true; var _d = false; var _e = undefined; try { for (var _i = arr[Symbol.iterator](), _s; !(_n = (_s = _i.next()).done); _n = true) { _arr.push(_s.value); if (i && _arr.length === i) break; } } catch (err) { _d = true; _e = err; } finally { try { if (!_n && _i["return"]) _i["return"](); } finally { if (_d) throw _e; } } return _arr; } return function (arr, i) { if (Array.isArray(arr)) { return arr; } else if (Symbol.iterator in Object(arr)) { return sliceIterator(arr, i); } else { throw new TypeError("Invalid attempt to destructure non-iterable instance"); } }; }();

function _toConsumableArray(arr) { if (Array.isArray(arr)) { for (var i = 0, arr2 = Array(arr.length); i < arr.length; i++) { arr2[i] = arr[i]; } return arr2; } else { return Array.from(arr); } }

var yytext = void 0;

/**
 * Length of the matched token text.
 */
var yyleng = void 0;

/**
 * Storage object.
 */
var yy = {};

/**
 * Result of semantic action.
 */
var __ = void 0;

/**
 * Result location object.
 */
var __loc = void 0;

function yyloc(start, end) {
  if (!yy.options.captureLocations) {
    return null;
  }

  // Epsilon doesn't produce location.
  if (!start || !end) {
    return start || end;
  }

  return {
    startOffset: start.startOffset,
    endOffset: end.endOffset,
    startLine: start.startLine,
    endLine: end.endLine,
    startColumn: start.startColumn,
    endColumn: end.endColumn
  };
}

var EOF = '$';

/**
 * List of productions (generated by Syntax tool).
 */
var productions = [[-1, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = _1;
}], [0, 4, function (_1, _2, _3, _4, _1loc, _2loc, _3loc, _4loc) {
  __loc = yyloc(_1loc, _4loc);
  __ = Node({
    type: 'RegExp',
    body: _2,
    flags: checkFlags(_4)
  }, loc(_1loc, _4loc || _3loc));
}], [1, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = _1;
}], [1, 0, function () {
  __loc = null;__ = '';
}], [2, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = _1;
}], [2, 2, function (_1, _2, _1loc, _2loc) {
  __loc = yyloc(_1loc, _2loc);__ = _1 + _2;
}], [3, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = _1;
}], [4, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = _1;
}], [4, 3, function (_1, _2, _3, _1loc, _2loc, _3loc) {
  __loc = yyloc(_1loc, _3loc);
  // Location for empty disjunction: /|/
  var _loc = null;

  if (_2loc) {
    _loc = loc(_1loc || _2loc, _3loc || _2loc);
  };

  __ = Node({
    type: 'Disjunction',
    left: _1,
    right: _3
  }, _loc);
}], [5, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);
  if (_1.length === 0) {
    __ = null;
    return;
  }

  if (_1.length === 1) {
    __ = Node(_1[0], __loc);
  } else {
    __ = Node({
      type: 'Alternative',
      expressions: _1
    }, __loc);
  }
}], [6, 0, function () {
  __loc = null;__ = [];
}], [6, 2, function (_1, _2, _1loc, _2loc) {
  __loc = yyloc(_1loc, _2loc);__ = _1.concat(_2);
}], [7, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = Node(Object.assign({ type: 'Assertion' }, _1), __loc);
}], [7, 2, function (_1, _2, _1loc, _2loc) {
  __loc = yyloc(_1loc, _2loc);
  __ = _1;

  if (_2) {
    __ = Node({
      type: 'Repetition',
      expression: _1,
      quantifier: _2
    }, __loc);
  }
}], [8, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = { kind: '^' };
}], [8, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = { kind: '$' };
}], [8, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = { kind: '\\b' };
}], [8, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = { kind: '\\B' };
}], [8, 3, function (_1, _2, _3, _1loc, _2loc, _3loc) {
  __loc = yyloc(_1loc, _3loc);
  __ = {
    kind: 'Lookahead',
    assertion: _2
  };
}], [8, 3, function (_1, _2, _3, _1loc, _2loc, _3loc) {
  __loc = yyloc(_1loc, _3loc);
  __ = {
    kind: 'Lookahead',
    negative: true,
    assertion: _2
  };
}], [8, 3, function (_1, _2, _3, _1loc, _2loc, _3loc) {
  __loc = yyloc(_1loc, _3loc);
  __ = {
    kind: 'Lookbehind',
    assertion: _2
  };
}], [8, 3, function (_1, _2, _3, _1loc, _2loc, _3loc) {
  __loc = yyloc(_1loc, _3loc);
  __ = {
    kind: 'Lookbehind',
    negative: true,
    assertion: _2
  };
}], [9, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = _1;
}], [9, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = _1;
}], [9, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = _1;
}], [10, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = Char(_1, 'simple', __loc);
}], [10, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = Char(_1.slice(1), 'simple', __loc);__.escaped = true;
}], [10, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = Char(_1, 'unicode', __loc);__.isSurrogatePair = true;
}], [10, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = Char(_1, 'unicode', __loc);
}], [10, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = UnicodeProperty(_1, __loc);
}], [10, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = Char(_1, 'control', __loc);
}], [10, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = Char(_1, 'hex', __loc);
}], [10, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = Char(_1, 'oct', __loc);
}], [10, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = GroupRefOrDecChar(_1, __loc);
}], [10, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = Char(_1, 'meta', __loc);
}], [10, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = Char(_1, 'meta', __loc);
}], [10, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = NamedGroupRefOrChars(_1, _1loc);
}], [11, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = _1;
}], [11, 0], [12, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = _1;
}], [12, 2, function (_1, _2, _1loc, _2loc) {
  __loc = yyloc(_1loc, _2loc);
  _1.greedy = false;
  __ = _1;
}], [13, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);
  __ = Node({
    type: 'Quantifier',
    kind: _1,
    greedy: true
  }, __loc);
}], [13, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);
  __ = Node({
    type: 'Quantifier',
    kind: _1,
    greedy: true
  }, __loc);
}], [13, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);
  __ = Node({
    type: 'Quantifier',
    kind: _1,
    greedy: true
  }, __loc);
}], [13, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);
  var range = getRange(_1);
  __ = Node({
    type: 'Quantifier',
    kind: 'Range',
    from: range[0],
    to: range[0],
    greedy: true
  }, __loc);
}], [13, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);
  __ = Node({
    type: 'Quantifier',
    kind: 'Range',
    from: getRange(_1)[0],
    greedy: true
  }, __loc);
}], [13, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);
  var range = getRange(_1);
  __ = Node({
    type: 'Quantifier',
    kind: 'Range',
    from: range[0],
    to: range[1],
    greedy: true
  }, __loc);
}], [14, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = _1;
}], [14, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = _1;
}], [15, 3, function (_1, _2, _3, _1loc, _2loc, _3loc) {
  __loc = yyloc(_1loc, _3loc);
  var nameRaw = String(_1);
  var name = decodeUnicodeGroupName(nameRaw);
  if (!yy.options.allowGroupNameDuplicates && namedGroups.hasOwnProperty(name)) {
    throw new SyntaxError('Duplicate of the named group "' + name + '".');
  }

  namedGroups[name] = _1.groupNumber;

  __ = Node({
    type: 'Group',
    capturing: true,
    name: name,
    nameRaw: nameRaw,
    number: _1.groupNumber,
    expression: _2
  }, __loc);
}], [15, 3, function (_1, _2, _3, _1loc, _2loc, _3loc) {
  __loc = yyloc(_1loc, _3loc);
  __ = Node({
    type: 'Group',
    capturing: true,
    number: _1.groupNumber,
    expression: _2
  }, __loc);
}], [16, 3, function (_1, _2, _3, _1loc, _2loc, _3loc) {
  __loc = yyloc(_1loc, _3loc);
  __ = Node({
    type: 'Group',
    capturing: false,
    expression: _2
  }, __loc);
}], [17, 3, function (_1, _2, _3, _1loc, _2loc, _3loc) {
  __loc = yyloc(_1loc, _3loc);
  __ = Node({
    type: 'CharacterClass',
    negative: true,
    expressions: _2
  }, __loc);
}], [17, 3, function (_1, _2, _3, _1loc, _2loc, _3loc) {
  __loc = yyloc(_1loc, _3loc);
  __ = Node({
    type: 'CharacterClass',
    expressions: _2
  }, __loc);
}], [18, 0, function () {
  __loc = null;__ = [];
}], [18, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = _1;
}], [19, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = [_1];
}], [19, 2, function (_1, _2, _1loc, _2loc) {
  __loc = yyloc(_1loc, _2loc);__ = [_1].concat(_2);
}], [19, 4, function (_1, _2, _3, _4, _1loc, _2loc, _3loc, _4loc) {
  __loc = yyloc(_1loc, _4loc);
  checkClassRange(_1, _3);

  __ = [Node({
    type: 'ClassRange',
    from: _1,
    to: _3
  }, loc(_1loc, _3loc))];

  if (_4) {
    __ = __.concat(_4);
  }
}], [20, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = _1;
}], [20, 2, function (_1, _2, _1loc, _2loc) {
  __loc = yyloc(_1loc, _2loc);__ = [_1].concat(_2);
}], [20, 4, function (_1, _2, _3, _4, _1loc, _2loc, _3loc, _4loc) {
  __loc = yyloc(_1loc, _4loc);
  checkClassRange(_1, _3);

  __ = [Node({
    type: 'ClassRange',
    from: _1,
    to: _3
  }, loc(_1loc, _3loc))];

  if (_4) {
    __ = __.concat(_4);
  }
}], [21, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = Char(_1, 'simple', __loc);
}], [21, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = _1;
}], [22, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = _1;
}], [22, 1, function (_1, _1loc) {
  __loc = yyloc(_1loc, _1loc);__ = Char(_1, 'meta', __loc);
}]];

/**
 * Encoded tokens map.
 */
var tokens = { "SLASH": "23", "CHAR": "24", "BAR": "25", "BOS": "26", "EOS": "27", "ESC_b": "28", "ESC_B": "29", "POS_LA_ASSERT": "30", "R_PAREN": "31", "NEG_LA_ASSERT": "32", "POS_LB_ASSERT": "33", "NEG_LB_ASSERT": "34", "ESC_CHAR": "35", "U_CODE_SURROGATE": "36", "U_CODE": "37", "U_PROP_VALUE_EXP": "38", "CTRL_CH": "39", "HEX_CODE": "40", "OCT_CODE": "41", "DEC_CODE": "42", "META_CHAR": "43", "ANY": "44", "NAMED_GROUP_REF": "45", "Q_MARK": "46", "STAR": "47", "PLUS": "48", "RANGE_EXACT": "49", "RANGE_OPEN": "50", "RANGE_CLOSED": "51", "NAMED_CAPTURE_GROUP": "52", "L_PAREN": "53", "NON_CAPTURE_GROUP": "54", "NEG_CLASS": "55", "R_BRACKET": "56", "L_BRACKET": "57", "DASH": "58", "$": "59" };

/**
 * Parsing table (generated by Syntax tool).
 */
var table = [{ "0": 1, "23": "s2" }, { "59": "acc" }, { "3": 3, "4": 4, "5": 5, "6": 6, "23": "r10", "24": "r10", "25": "r10", "26": "r10", "27": "r10", "28": "r10", "29": "r10", "30": "r10", "32": "r10", "33": "r10", "34": "r10", "35": "r10", "36": "r10", "37": "r10", "38": "r10", "39": "r10", "40": "r10", "41": "r10", "42": "r10", "43": "r10", "44": "r10", "45": "r10", "52": "r10", "53": "r10", "54": "r10", "55": "r10", "57": "r10" }, { "23": "s7" }, { "23": "r6", "25": "s12" }, { "23": "r7", "25": "r7", "31": "r7" }, { "7": 14, "8": 15, "9": 16, "10": 25, "14": 27, "15": 42, "16": 43, "17": 26, "23": "r9", "24": "s28", "25": "r9", "26": "s17", "27": "s18", "28": "s19", "29": "s20", "30": "s21", "31": "r9", "32": "s22", "33": "s23", "34": "s24", "35": "s29", "36": "s30", "37": "s31", "38": "s32", "39": "s33", "40": "s34", "41": "s35", "42": "s36", "43": "s37", "44": "s38", "45": "s39", "52": "s44", "53": "s45", "54": "s46", "55": "s40", "57": "s41" }, { "1": 8, "2": 9, "24": "s10", "59": "r3" }, { "59": "r1" }, { "24": "s11", "59": "r2" }, { "24": "r4", "59": "r4" }, { "24": "r5", "59": "r5" }, { "5": 13, "6": 6, "23": "r10", "24": "r10", "25": "r10", "26": "r10", "27": "r10", "28": "r10", "29": "r10", "30": "r10", "31": "r10", "32": "r10", "33": "r10", "34": "r10", "35": "r10", "36": "r10", "37": "r10", "38": "r10", "39": "r10", "40": "r10", "41": "r10", "42": "r10", "43": "r10", "44": "r10", "45": "r10", "52": "r10", "53": "r10", "54": "r10", "55": "r10", "57": "r10" }, { "23": "r8", "25": "r8", "31": "r8" }, { "23": "r11", "24": "r11", "25": "r11", "26": "r11", "27": "r11", "28": "r11", "29": "r11", "30": "r11", "31": "r11", "32": "r11", "33": "r11", "34": "r11", "35": "r11", "36": "r11", "37": "r11", "38": "r11", "39": "r11", "40": "r11", "41": "r11", "42": "r11", "43": "r11", "44": "r11", "45": "r11", "52": "r11", "53": "r11", "54": "r11", "55": "r11", "57": "r11" }, { "23": "r12", "24": "r12", "25": "r12", "26": "r12", "27": "r12", "28": "r12", "29": "r12", "30": "r12", "31": "r12", "32": "r12", "33": "r12", "34": "r12", "35": "r12", "36": "r12", "37": "r12", "38": "r12", "39": "r12", "40": "r12", "41": "r12", "42": "r12", "43": "r12", "44": "r12", "45": "r12", "52": "r12", "53": "r12", "54": "r12", "55": "r12", "57": "r12" }, { "11": 47, "12": 48, "13": 49, "23": "r38", "24": "r38", "25": "r38", "26": "r38", "27": "r38", "28": "r38", "29": "r38", "30": "r38", "31": "r38", "32": "r38", "33": "r38", "34": "r38", "35": "r38", "36": "r38", "37": "r38", "38": "r38", "39": "r38", "40": "r38", "41": "r38", "42": "r38", "43": "r38", "44": "r38", "45": "r38", "46": "s52", "47": "s50", "48": "s51", "49": "s53", "50": "s54", "51": "s55", "52": "r38", "53": "r38", "54": "r38", "55": "r38", "57": "r38" }, { "23": "r14", "24": "r14", "25": "r14", "26": "r14", "27": "r14", "28": "r14", "29": "r14", "30": "r14", "31": "r14", "32": "r14", "33": "r14", "34": "r14", "35": "r14", "36": "r14", "37": "r14", "38": "r14", "39": "r14", "40": "r14", "41": "r14", "42": "r14", "43": "r14", "44": "r14", "45": "r14", "52": "r14", "53": "r14", "54": "r14", "55": "r14", "57": "r14" }, { "23": "r15", "24": "r15", "25": "r15", "26": "r15", "27": "r15", "28": "r15", "29": "r15", "30": "r15", "31": "r15", "32": "r15", "33": "r15", "34": "r15", "35": "r15", "36": "r15", "37": "r15", "38": "r15", "39": "r15", "40": "r15", "41": "r15", "42": "r15", "43": "r15", "44": "r15", "45": "r15", "52": "r15", "53": "r15", "54": "r15", "55": "r15", "57": "r15" }, { "23": "r16", "24": "r16", "25": "r16", "26": "r16", "27": "r16", "28": "r16", "29": "r16", "30": "r16", "31": "r16", "32": "r16", "33": "r16", "34": "r16", "35": "r16", "36": "r16", "37": "r16", "38": "r16", "39": "r16", "40": "r16", "41": "r16", "42": "r16", "43": "r16", "44": "r16", "45": "r16", "52": "r16", "53": "r16", "54": "r16", "55": "r16", "57": "r16" }, { "23": "r17", "24": "r17", "25": "r17", "26": "r17", "27": "r17", "28": "r17", "29": "r17", "30": "r17", "31": "r17", "32": "r17", "33": "r17", "34": "r17", "35": "r17", "36": "r17", "37": "r17", "38": "r17", "39": "r17", "40": "r17", "41": "r17", "42": "r17", "43": "r17", "44": "r17", "45": "r17", "52": "r17", "53": "r17", "54": "r17", "55": "r17", "57": "r17" }, { "4": 57, "5": 5, "6": 6, "24": "r10", "25": "r10", "26": "r10", "27": "r10", "28": "r10", "29": "r10", "30": "r10", "31": "r10", "32": "r10", "33": "r10", "34": "r10", "35": "r10", "36": "r10", "37": "r10", "38": "r10", "39": "r10", "40": "r10", "41": "r10", "42": "r10", "43": "r10", "44": "r10", "45": "r10", "52": "r10", "53": "r10", "54": "r10", "55": "r10", "57": "r10" }, { "4": 59, "5": 5, "6": 6, "24": "r10", "25": "r10", "26": "r10", "27": "r10", "28": "r10", "29": "r10", "30": "r10", "31": "r10", "32": "r10", "33": "r10", "34": "r10", "35": "r10", "36": "r10", "37": "r10", "38": "r10", "39": "r10", "40": "r10", "41": "r10", "42": "r10", "43": "r10", "44": "r10", "45": "r10", "52": "r10", "53": "r10", "54": "r10", "55": "r10", "57": "r10" }, { "4": 61, "5": 5, "6": 6, "24": "r10", "25": "r10", "26": "r10", "27": "r10", "28": "r10", "29": "r10", "30": "r10", "31": "r10", "32": "r10", "33": "r10", "34": "r10", "35": "r10", "36": "r10", "37": "r10", "38": "r10", "39": "r10", "40": "r10", "41": "r10", "42": "r10", "43": "r10", "44": "r10", "45": "r10", "52": "r10", "53": "r10", "54": "r10", "55": "r10", "57": "r10" }, { "4": 63, "5": 5, "6": 6, "24": "r10", "25": "r10", "26": "r10", "27": "r10", "28": "r10", "29": "r10", "30": "r10", "31": "r10", "32": "r10", "33": "r10", "34": "r10", "35": "r10", "36": "r10", "37": "r10", "38": "r10", "39": "r10", "40": "r10", "41": "r10", "42": "r10", "43": "r10", "44": "r10", "45": "r10", "52": "r10", "53": "r10", "54": "r10", "55": "r10", "57": "r10" }, { "23": "r22", "24": "r22", "25": "r22", "26": "r22", "27": "r22", "28": "r22", "29": "r22", "30": "r22", "31": "r22", "32": "r22", "33": "r22", "34": "r22", "35": "r22", "36": "r22", "37": "r22", "38": "r22", "39": "r22", "40": "r22", "41": "r22", "42": "r22", "43": "r22", "44": "r22", "45": "r22", "46": "r22", "47": "r22", "48": "r22", "49": "r22", "50": "r22", "51": "r22", "52": "r22", "53": "r22", "54": "r22", "55": "r22", "57": "r22" }, { "23": "r23", "24": "r23", "25": "r23", "26": "r23", "27": "r23", "28": "r23", "29": "r23", "30": "r23", "31": "r23", "32": "r23", "33": "r23", "34": "r23", "35": "r23", "36": "r23", "37": "r23", "38": "r23", "39": "r23", "40": "r23", "41": "r23", "42": "r23", "43": "r23", "44": "r23", "45": "r23", "46": "r23", "47": "r23", "48": "r23", "49": "r23", "50": "r23", "51": "r23", "52": "r23", "53": "r23", "54": "r23", "55": "r23", "57": "r23" }, { "23": "r24", "24": "r24", "25": "r24", "26": "r24", "27": "r24", "28": "r24", "29": "r24", "30": "r24", "31": "r24", "32": "r24", "33": "r24", "34": "r24", "35": "r24", "36": "r24", "37": "r24", "38": "r24", "39": "r24", "40": "r24", "41": "r24", "42": "r24", "43": "r24", "44": "r24", "45": "r24", "46": "r24", "47": "r24", "48": "r24", "49": "r24", "50": "r24", "51": "r24", "52": "r24", "53": "r24", "54": "r24", "55": "r24", "57": "r24" }, { "23": "r25", "24": "r25", "25": "r25", "26": "r25", "27": "r25", "28": "r25", "29": "r25", "30": "r25", "31": "r25", "32": "r25", "33": "r25", "34": "r25", "35": "r25", "36": "r25", "37": "r25", "38": "r25", "39": "r25", "40": "r25", "41": "r25", "42": "r25", "43": "r25", "44": "r25", "45": "r25", "46": "r25", "47": "r25", "48": "r25", "49": "r25", "50": "r25", "51": "r25", "52": "r25", "53": "r25", "54": "r25", "55": "r25", "56": "r25", "57": "r25", "58": "r25" }, { "23": "r26", "24": "r26", "25": "r26", "26": "r26", "27": "r26", "28": "r26", "29": "r26", "30": "r26", "31": "r26", "32": "r26", "33": "r26", "34": "r26", "35": "r26", "36": "r26", "37": "r26", "38": "r26", "39": "r26", "40": "r26", "41": "r26", "42": "r26", "43": "r26", "44": "r26", "45": "r26", "46": "r26", "47": "r26", "48": "r26", "49": "r26", "50": "r26", "51": "r26", "52": "r26", "53": "r26", "54": "r26", "55": "r26", "56": "r26", "57": "r26", "58": "r26" }, { "23": "r27", "24": "r27", "25": "r27", "26": "r27", "27": "r27", "28": "r27", "29": "r27", "30": "r27", "31": "r27", "32": "r27", "33": "r27", "34": "r27", "35": "r27", "36": "r27", "37": "r27", "38": "r27", "39": "r27", "40": "r27", "41": "r27", "42": "r27", "43": "r27", "44": "r27", "45": "r27", "46": "r27", "47": "r27", "48": "r27", "49": "r27", "50": "r27", "51": "r27", "52": "r27", "53": "r27", "54": "r27", "55": "r27", "56": "r27", "57": "r27", "58": "r27" }, { "23": "r28", "24": "r28", "25": "r28", "26": "r28", "27": "r28", "28": "r28", "29": "r28", "30": "r28", "31": "r28", "32": "r28", "33": "r28", "34": "r28", "35": "r28", "36": "r28", "37": "r28", "38": "r28", "39": "r28", "40": "r28", "41": "r28", "42": "r28", "43": "r28", "44": "r28", "45": "r28", "46": "r28", "47": "r28", "48": "r28", "49": "r28", "50": "r28", "51": "r28", "52": "r28", "53": "r28", "54": "r28", "55": "r28", "56": "r28", "57": "r28", "58": "r28" }, { "23": "r29", "24": "r29", "25": "r29", "26": "r29", "27": "r29", "28": "r29", "29": "r29", "30": "r29", "31": "r29", "32": "r29", "33": "r29", "34": "r29", "35": "r29", "36": "r29", "37": "r29", "38": "r29", "39": "r29", "40": "r29", "41": "r29", "42": "r29", "43": "r29", "44": "r29", "45": "r29", "46": "r29", "47": "r29", "48": "r29", "49": "r29", "50": "r29", "51": "r29", "52": "r29", "53": "r29", "54": "r29", "55": "r29", "56": "r29", "57": "r29", "58": "r29" }, { "23": "r30", "24": "r30", "25": "r30", "26": "r30", "27": "r30", "28": "r30", "29": "r30", "30": "r30", "31": "r30", "32": "r30", "33": "r30", "34": "r30", "35": "r30", "36": "r30", "37": "r30", "38": "r30", "39": "r30", "40": "r30", "41": "r30", "42": "r30", "43": "r30", "44": "r30", "45": "r30", "46": "r30", "47": "r30", "48": "r30", "49": "r30", "50": "r30", "51": "r30", "52": "r30", "53": "r30", "54": "r30", "55": "r30", "56": "r30", "57": "r30", "58": "r30" }, { "23": "r31", "24": "r31", "25": "r31", "26": "r31", "27": "r31", "28": "r31", "29": "r31", "30": "r31", "31": "r31", "32": "r31", "33": "r31", "34": "r31", "35": "r31", "36": "r31", "37": "r31", "38": "r31", "39": "r31", "40": "r31", "41": "r31", "42": "r31", "43": "r31", "44": "r31", "45": "r31", "46": "r31", "47": "r31", "48": "r31", "49": "r31", "50": "r31", "51": "r31", "52": "r31", "53": "r31", "54": "r31", "55": "r31", "56": "r31", "57": "r31", "58": "r31" }, { "23": "r32", "24": "r32", "25": "r32", "26": "r32", "27": "r32", "28": "r32", "29": "r32", "30": "r32", "31": "r32", "32": "r32", "33": "r32", "34": "r32", "35": "r32", "36": "r32", "37": "r32", "38": "r32", "39": "r32", "40": "r32", "41": "r32", "42": "r32", "43": "r32", "44": "r32", "45": "r32", "46": "r32", "47": "r32", "48": "r32", "49": "r32", "50": "r32", "51": "r32", "52": "r32", "53": "r32", "54": "r32", "55": "r32", "56": "r32", "57": "r32", "58": "r32" }, { "23": "r33", "24": "r33", "25": "r33", "26": "r33", "27": "r33", "28": "r33", "29": "r33", "30": "r33", "31": "r33", "32": "r33", "33": "r33", "34": "r33", "35": "r33", "36": "r33", "37": "r33", "38": "r33", "39": "r33", "40": "r33", "41": "r33", "42": "r33", "43": "r33", "44": "r33", "45": "r33", "46": "r33", "47": "r33", "48": "r33", "49": "r33", "50": "r33", "51": "r33", "52": "r33", "53": "r33", "54": "r33", "55": "r33", "56": "r33", "57": "r33", "58": "r33" }, { "23": "r34", "24": "r34", "25": "r34", "26": "r34", "27": "r34", "28": "r34", "29": "r34", "30": "r34", "31": "r34", "32": "r34", "33": "r34", "34": "r34", "35": "r34", "36": "r34", "37": "r34", "38": "r34", "39": "r34", "40": "r34", "41": "r34", "42": "r34", "43": "r34", "44": "r34", "45": "r34", "46": "r34", "47": "r34", "48": "r34", "49": "r34", "50": "r34", "51": "r34", "52": "r34", "53": "r34", "54": "r34", "55": "r34", "56": "r34", "57": "r34", "58": "r34" }, { "23": "r35", "24": "r35", "25": "r35", "26": "r35", "27": "r35", "28": "r35", "29": "r35", "30": "r35", "31": "r35", "32": "r35", "33": "r35", "34": "r35", "35": "r35", "36": "r35", "37": "r35", "38": "r35", "39": "r35", "40": "r35", "41": "r35", "42": "r35", "43": "r35", "44": "r35", "45": "r35", "46": "r35", "47": "r35", "48": "r35", "49": "r35", "50": "r35", "51": "r35", "52": "r35", "53": "r35", "54": "r35", "55": "r35", "56": "r35", "57": "r35", "58": "r35" }, { "23": "r36", "24": "r36", "25": "r36", "26": "r36", "27": "r36", "28": "r36", "29": "r36", "30": "r36", "31": "r36", "32": "r36", "33": "r36", "34": "r36", "35": "r36", "36": "r36", "37": "r36", "38": "r36", "39": "r36", "40": "r36", "41": "r36", "42": "r36", "43": "r36", "44": "r36", "45": "r36", "46": "r36", "47": "r36", "48": "r36", "49": "r36", "50": "r36", "51": "r36", "52": "r36", "53": "r36", "54": "r36", "55": "r36", "56": "r36", "57": "r36", "58": "r36" }, { "10": 70, "18": 65, "19": 66, "21": 67, "22": 69, "24": "s28", "28": "s71", "35": "s29", "36": "s30", "37": "s31", "38": "s32", "39": "s33", "40": "s34", "41": "s35", "42": "s36", "43": "s37", "44": "s38", "45": "s39", "56": "r54", "58": "s68" }, { "10": 70, "18": 83, "19": 66, "21": 67, "22": 69, "24": "s28", "28": "s71", "35": "s29", "36": "s30", "37": "s31", "38": "s32", "39": "s33", "40": "s34", "41": "s35", "42": "s36", "43": "s37", "44": "s38", "45": "s39", "56": "r54", "58": "s68" }, { "23": "r47", "24": "r47", "25": "r47", "26": "r47", "27": "r47", "28": "r47", "29": "r47", "30": "r47", "31": "r47", "32": "r47", "33": "r47", "34": "r47", "35": "r47", "36": "r47", "37": "r47", "38": "r47", "39": "r47", "40": "r47", "41": "r47", "42": "r47", "43": "r47", "44": "r47", "45": "r47", "46": "r47", "47": "r47", "48": "r47", "49": "r47", "50": "r47", "51": "r47", "52": "r47", "53": "r47", "54": "r47", "55": "r47", "57": "r47" }, { "23": "r48", "24": "r48", "25": "r48", "26": "r48", "27": "r48", "28": "r48", "29": "r48", "30": "r48", "31": "r48", "32": "r48", "33": "r48", "34": "r48", "35": "r48", "36": "r48", "37": "r48", "38": "r48", "39": "r48", "40": "r48", "41": "r48", "42": "r48", "43": "r48", "44": "r48", "45": "r48", "46": "r48", "47": "r48", "48": "r48", "49": "r48", "50": "r48", "51": "r48", "52": "r48", "53": "r48", "54": "r48", "55": "r48", "57": "r48" }, { "4": 85, "5": 5, "6": 6, "24": "r10", "25": "r10", "26": "r10", "27": "r10", "28": "r10", "29": "r10", "30": "r10", "31": "r10", "32": "r10", "33": "r10", "34": "r10", "35": "r10", "36": "r10", "37": "r10", "38": "r10", "39": "r10", "40": "r10", "41": "r10", "42": "r10", "43": "r10", "44": "r10", "45": "r10", "52": "r10", "53": "r10", "54": "r10", "55": "r10", "57": "r10" }, { "4": 87, "5": 5, "6": 6, "24": "r10", "25": "r10", "26": "r10", "27": "r10", "28": "r10", "29": "r10", "30": "r10", "31": "r10", "32": "r10", "33": "r10", "34": "r10", "35": "r10", "36": "r10", "37": "r10", "38": "r10", "39": "r10", "40": "r10", "41": "r10", "42": "r10", "43": "r10", "44": "r10", "45": "r10", "52": "r10", "53": "r10", "54": "r10", "55": "r10", "57": "r10" }, { "4": 89, "5": 5, "6": 6, "24": "r10", "25": "r10", "26": "r10", "27": "r10", "28": "r10", "29": "r10", "30": "r10", "31": "r10", "32": "r10", "33": "r10", "34": "r10", "35": "r10", "36": "r10", "37": "r10", "38": "r10", "39": "r10", "40": "r10", "41": "r10", "42": "r10", "43": "r10", "44": "r10", "45": "r10", "52": "r10", "53": "r10", "54": "r10", "55": "r10", "57": "r10" }, { "23": "r13", "24": "r13", "25": "r13", "26": "r13", "27": "r13", "28": "r13", "29": "r13", "30": "r13", "31": "r13", "32": "r13", "33": "r13", "34": "r13", "35": "r13", "36": "r13", "37": "r13", "38": "r13", "39": "r13", "40": "r13", "41": "r13", "42": "r13", "43": "r13", "44": "r13", "45": "r13", "52": "r13", "53": "r13", "54": "r13", "55": "r13", "57": "r13" }, { "23": "r37", "24": "r37", "25": "r37", "26": "r37", "27": "r37", "28": "r37", "29": "r37", "30": "r37", "31": "r37", "32": "r37", "33": "r37", "34": "r37", "35": "r37", "36": "r37", "37": "r37", "38": "r37", "39": "r37", "40": "r37", "41": "r37", "42": "r37", "43": "r37", "44": "r37", "45": "r37", "52": "r37", "53": "r37", "54": "r37", "55": "r37", "57": "r37" }, { "23": "r39", "24": "r39", "25": "r39", "26": "r39", "27": "r39", "28": "r39", "29": "r39", "30": "r39", "31": "r39", "32": "r39", "33": "r39", "34": "r39", "35": "r39", "36": "r39", "37": "r39", "38": "r39", "39": "r39", "40": "r39", "41": "r39", "42": "r39", "43": "r39", "44": "r39", "45": "r39", "46": "s56", "52": "r39", "53": "r39", "54": "r39", "55": "r39", "57": "r39" }, { "23": "r41", "24": "r41", "25": "r41", "26": "r41", "27": "r41", "28": "r41", "29": "r41", "30": "r41", "31": "r41", "32": "r41", "33": "r41", "34": "r41", "35": "r41", "36": "r41", "37": "r41", "38": "r41", "39": "r41", "40": "r41", "41": "r41", "42": "r41", "43": "r41", "44": "r41", "45": "r41", "46": "r41", "52": "r41", "53": "r41", "54": "r41", "55": "r41", "57": "r41" }, { "23": "r42", "24": "r42", "25": "r42", "26": "r42", "27": "r42", "28": "r42", "29": "r42", "30": "r42", "31": "r42", "32": "r42", "33": "r42", "34": "r42", "35": "r42", "36": "r42", "37": "r42", "38": "r42", "39": "r42", "40": "r42", "41": "r42", "42": "r42", "43": "r42", "44": "r42", "45": "r42", "46": "r42", "52": "r42", "53": "r42", "54": "r42", "55": "r42", "57": "r42" }, { "23": "r43", "24": "r43", "25": "r43", "26": "r43", "27": "r43", "28": "r43", "29": "r43", "30": "r43", "31": "r43", "32": "r43", "33": "r43", "34": "r43", "35": "r43", "36": "r43", "37": "r43", "38": "r43", "39": "r43", "40": "r43", "41": "r43", "42": "r43", "43": "r43", "44": "r43", "45": "r43", "46": "r43", "52": "r43", "53": "r43", "54": "r43", "55": "r43", "57": "r43" }, { "23": "r44", "24": "r44", "25": "r44", "26": "r44", "27": "r44", "28": "r44", "29": "r44", "30": "r44", "31": "r44", "32": "r44", "33": "r44", "34": "r44", "35": "r44", "36": "r44", "37": "r44", "38": "r44", "39": "r44", "40": "r44", "41": "r44", "42": "r44", "43": "r44", "44": "r44", "45": "r44", "46": "r44", "52": "r44", "53": "r44", "54": "r44", "55": "r44", "57": "r44" }, { "23": "r45", "24": "r45", "25": "r45", "26": "r45", "27": "r45", "28": "r45", "29": "r45", "30": "r45", "31": "r45", "32": "r45", "33": "r45", "34": "r45", "35": "r45", "36": "r45", "37": "r45", "38": "r45", "39": "r45", "40": "r45", "41": "r45", "42": "r45", "43": "r45", "44": "r45", "45": "r45", "46": "r45", "52": "r45", "53": "r45", "54": "r45", "55": "r45", "57": "r45" }, { "23": "r46", "24": "r46", "25": "r46", "26": "r46", "27": "r46", "28": "r46", "29": "r46", "30": "r46", "31": "r46", "32": "r46", "33": "r46", "34": "r46", "35": "r46", "36": "r46", "37": "r46", "38": "r46", "39": "r46", "40": "r46", "41": "r46", "42": "r46", "43": "r46", "44": "r46", "45": "r46", "46": "r46", "52": "r46", "53": "r46", "54": "r46", "55": "r46", "57": "r46" }, { "23": "r40", "24": "r40", "25": "r40", "26": "r40", "27": "r40", "28": "r40", "29": "r40", "30": "r40", "31": "r40", "32": "r40", "33": "r40", "34": "r40", "35": "r40", "36": "r40", "37": "r40", "38": "r40", "39": "r40", "40": "r40", "41": "r40", "42": "r40", "43": "r40", "44": "r40", "45": "r40", "52": "r40", "53": "r40", "54": "r40", "55": "r40", "57": "r40" }, { "25": "s12", "31": "s58" }, { "23": "r18", "24": "r18", "25": "r18", "26": "r18", "27": "r18", "28": "r18", "29": "r18", "30": "r18", "31": "r18", "32": "r18", "33": "r18", "34": "r18", "35": "r18", "36": "r18", "37": "r18", "38": "r18", "39": "r18", "40": "r18", "41": "r18", "42": "r18", "43": "r18", "44": "r18", "45": "r18", "52": "r18", "53": "r18", "54": "r18", "55": "r18", "57": "r18" }, { "25": "s12", "31": "s60" }, { "23": "r19", "24": "r19", "25": "r19", "26": "r19", "27": "r19", "28": "r19", "29": "r19", "30": "r19", "31": "r19", "32": "r19", "33": "r19", "34": "r19", "35": "r19", "36": "r19", "37": "r19", "38": "r19", "39": "r19", "40": "r19", "41": "r19", "42": "r19", "43": "r19", "44": "r19", "45": "r19", "52": "r19", "53": "r19", "54": "r19", "55": "r19", "57": "r19" }, { "25": "s12", "31": "s62" }, { "23": "r20", "24": "r20", "25": "r20", "26": "r20", "27": "r20", "28": "r20", "29": "r20", "30": "r20", "31": "r20", "32": "r20", "33": "r20", "34": "r20", "35": "r20", "36": "r20", "37": "r20", "38": "r20", "39": "r20", "40": "r20", "41": "r20", "42": "r20", "43": "r20", "44": "r20", "45": "r20", "52": "r20", "53": "r20", "54": "r20", "55": "r20", "57": "r20" }, { "25": "s12", "31": "s64" }, { "23": "r21", "24": "r21", "25": "r21", "26": "r21", "27": "r21", "28": "r21", "29": "r21", "30": "r21", "31": "r21", "32": "r21", "33": "r21", "34": "r21", "35": "r21", "36": "r21", "37": "r21", "38": "r21", "39": "r21", "40": "r21", "41": "r21", "42": "r21", "43": "r21", "44": "r21", "45": "r21", "52": "r21", "53": "r21", "54": "r21", "55": "r21", "57": "r21" }, { "56": "s72" }, { "56": "r55" }, { "10": 70, "20": 73, "21": 75, "22": 76, "24": "s28", "28": "s71", "35": "s29", "36": "s30", "37": "s31", "38": "s32", "39": "s33", "40": "s34", "41": "s35", "42": "s36", "43": "s37", "44": "s38", "45": "s39", "56": "r56", "58": "s74" }, { "24": "r62", "28": "r62", "35": "r62", "36": "r62", "37": "r62", "38": "r62", "39": "r62", "40": "r62", "41": "r62", "42": "r62", "43": "r62", "44": "r62", "45": "r62", "56": "r62", "58": "r62" }, { "24": "r63", "28": "r63", "35": "r63", "36": "r63", "37": "r63", "38": "r63", "39": "r63", "40": "r63", "41": "r63", "42": "r63", "43": "r63", "44": "r63", "45": "r63", "56": "r63", "58": "r63" }, { "24": "r64", "28": "r64", "35": "r64", "36": "r64", "37": "r64", "38": "r64", "39": "r64", "40": "r64", "41": "r64", "42": "r64", "43": "r64", "44": "r64", "45": "r64", "56": "r64", "58": "r64" }, { "24": "r65", "28": "r65", "35": "r65", "36": "r65", "37": "r65", "38": "r65", "39": "r65", "40": "r65", "41": "r65", "42": "r65", "43": "r65", "44": "r65", "45": "r65", "56": "r65", "58": "r65" }, { "23": "r52", "24": "r52", "25": "r52", "26": "r52", "27": "r52", "28": "r52", "29": "r52", "30": "r52", "31": "r52", "32": "r52", "33": "r52", "34": "r52", "35": "r52", "36": "r52", "37": "r52", "38": "r52", "39": "r52", "40": "r52", "41": "r52", "42": "r52", "43": "r52", "44": "r52", "45": "r52", "46": "r52", "47": "r52", "48": "r52", "49": "r52", "50": "r52", "51": "r52", "52": "r52", "53": "r52", "54": "r52", "55": "r52", "57": "r52" }, { "56": "r57" }, { "10": 70, "21": 77, "22": 69, "24": "s28", "28": "s71", "35": "s29", "36": "s30", "37": "s31", "38": "s32", "39": "s33", "40": "s34", "41": "s35", "42": "s36", "43": "s37", "44": "s38", "45": "s39", "56": "r62", "58": "s68" }, { "56": "r59" }, { "10": 70, "20": 79, "21": 75, "22": 76, "24": "s28", "28": "s71", "35": "s29", "36": "s30", "37": "s31", "38": "s32", "39": "s33", "40": "s34", "41": "s35", "42": "s36", "43": "s37", "44": "s38", "45": "s39", "56": "r63", "58": "s80" }, { "10": 70, "18": 78, "19": 66, "21": 67, "22": 69, "24": "s28", "28": "s71", "35": "s29", "36": "s30", "37": "s31", "38": "s32", "39": "s33", "40": "s34", "41": "s35", "42": "s36", "43": "s37", "44": "s38", "45": "s39", "56": "r54", "58": "s68" }, { "56": "r58" }, { "56": "r60" }, { "10": 70, "21": 81, "22": 69, "24": "s28", "28": "s71", "35": "s29", "36": "s30", "37": "s31", "38": "s32", "39": "s33", "40": "s34", "41": "s35", "42": "s36", "43": "s37", "44": "s38", "45": "s39", "56": "r62", "58": "s68" }, { "10": 70, "18": 82, "19": 66, "21": 67, "22": 69, "24": "s28", "28": "s71", "35": "s29", "36": "s30", "37": "s31", "38": "s32", "39": "s33", "40": "s34", "41": "s35", "42": "s36", "43": "s37", "44": "s38", "45": "s39", "56": "r54", "58": "s68" }, { "56": "r61" }, { "56": "s84" }, { "23": "r53", "24": "r53", "25": "r53", "26": "r53", "27": "r53", "28": "r53", "29": "r53", "30": "r53", "31": "r53", "32": "r53", "33": "r53", "34": "r53", "35": "r53", "36": "r53", "37": "r53", "38": "r53", "39": "r53", "40": "r53", "41": "r53", "42": "r53", "43": "r53", "44": "r53", "45": "r53", "46": "r53", "47": "r53", "48": "r53", "49": "r53", "50": "r53", "51": "r53", "52": "r53", "53": "r53", "54": "r53", "55": "r53", "57": "r53" }, { "25": "s12", "31": "s86" }, { "23": "r49", "24": "r49", "25": "r49", "26": "r49", "27": "r49", "28": "r49", "29": "r49", "30": "r49", "31": "r49", "32": "r49", "33": "r49", "34": "r49", "35": "r49", "36": "r49", "37": "r49", "38": "r49", "39": "r49", "40": "r49", "41": "r49", "42": "r49", "43": "r49", "44": "r49", "45": "r49", "46": "r49", "47": "r49", "48": "r49", "49": "r49", "50": "r49", "51": "r49", "52": "r49", "53": "r49", "54": "r49", "55": "r49", "57": "r49" }, { "25": "s12", "31": "s88" }, { "23": "r50", "24": "r50", "25": "r50", "26": "r50", "27": "r50", "28": "r50", "29": "r50", "30": "r50", "31": "r50", "32": "r50", "33": "r50", "34": "r50", "35": "r50", "36": "r50", "37": "r50", "38": "r50", "39": "r50", "40": "r50", "41": "r50", "42": "r50", "43": "r50", "44": "r50", "45": "r50", "46": "r50", "47": "r50", "48": "r50", "49": "r50", "50": "r50", "51": "r50", "52": "r50", "53": "r50", "54": "r50", "55": "r50", "57": "r50" }, { "25": "s12", "31": "s90" }, { "23": "r51", "24": "r51", "25": "r51", "26": "r51", "27": "r51", "28": "r51", "29": "r51", "30": "r51", "31": "r51", "32": "r51", "33": "r51", "34": "r51", "35": "r51", "36": "r51", "37": "r51", "38": "r51", "39": "r51", "40": "r51", "41": "r51", "42": "r51", "43": "r51", "44": "r51", "45": "r51", "46": "r51", "47": "r51", "48": "r51", "49": "r51", "50": "r51", "51": "r51", "52": "r51", "53": "r51", "54": "r51", "55": "r51", "57": "r51" }];

/**
 * Parsing stack.
 */
var stack = [];

/**
 * Tokenizer instance.
 */
var tokenizer = void 0;
/**
 * Generic tokenizer used by the parser in the Syntax tool.
 *
 * https://www.npmjs.com/package/syntax-cli
 *
 * See `--custom-tokinzer` to skip this generation, and use a custom one.
 */

var lexRules = [[/^#[^\n]+/, function () {/* skip comments */}], [/^\s+/, function () {/* skip whitespace */}], [/^-/, function () {
  return 'DASH';
}], [/^\//, function () {
  return 'CHAR';
}], [/^#/, function () {
  return 'CHAR';
}], [/^\|/, function () {
  return 'CHAR';
}], [/^\./, function () {
  return 'CHAR';
}], [/^\{/, function () {
  return 'CHAR';
}], [/^\{\d+\}/, function () {
  return 'RANGE_EXACT';
}], [/^\{\d+,\}/, function () {
  return 'RANGE_OPEN';
}], [/^\{\d+,\d+\}/, function () {
  return 'RANGE_CLOSED';
}], [/^\\k<(([\u0041-\u005a\u0061-\u007a\u00aa\u00b5\u00ba\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u02c1\u02c6-\u02d1\u02e0-\u02e4\u02ec\u02ee\u0370-\u0374\u0376-\u0377\u037a-\u037d\u037f\u0386\u0388-\u038a\u038c\u038e-\u03a1\u03a3-\u03f5\u03f7-\u0481\u048a-\u052f\u0531-\u0556\u0559\u0560-\u0588\u05d0-\u05ea\u05ef-\u05f2\u0620-\u064a\u066e-\u066f\u0671-\u06d3\u06d5\u06e5-\u06e6\u06ee-\u06ef\u06fa-\u06fc\u06ff\u0710\u0712-\u072f\u074d-\u07a5\u07b1\u07ca-\u07ea\u07f4-\u07f5\u07fa\u0800-\u0815\u081a\u0824\u0828\u0840-\u0858\u0860-\u086a\u08a0-\u08b4\u08b6-\u08bd\u0904-\u0939\u093d\u0950\u0958-\u0961\u0971-\u0980\u0985-\u098c\u098f-\u0990\u0993-\u09a8\u09aa-\u09b0\u09b2\u09b6-\u09b9\u09bd\u09ce\u09dc-\u09dd\u09df-\u09e1\u09f0-\u09f1\u09fc\u0a05-\u0a0a\u0a0f-\u0a10\u0a13-\u0a28\u0a2a-\u0a30\u0a32-\u0a33\u0a35-\u0a36\u0a38-\u0a39\u0a59-\u0a5c\u0a5e\u0a72-\u0a74\u0a85-\u0a8d\u0a8f-\u0a91\u0a93-\u0aa8\u0aaa-\u0ab0\u0ab2-\u0ab3\u0ab5-\u0ab9\u0abd\u0ad0\u0ae0-\u0ae1\u0af9\u0b05-\u0b0c\u0b0f-\u0b10\u0b13-\u0b28\u0b2a-\u0b30\u0b32-\u0b33\u0b35-\u0b39\u0b3d\u0b5c-\u0b5d\u0b5f-\u0b61\u0b71\u0b83\u0b85-\u0b8a\u0b8e-\u0b90\u0b92-\u0b95\u0b99-\u0b9a\u0b9c\u0b9e-\u0b9f\u0ba3-\u0ba4\u0ba8-\u0baa\u0bae-\u0bb9\u0bd0\u0c05-\u0c0c\u0c0e-\u0c10\u0c12-\u0c28\u0c2a-\u0c39\u0c3d\u0c58-\u0c5a\u0c60-\u0c61\u0c80\u0c85-\u0c8c\u0c8e-\u0c90\u0c92-\u0ca8\u0caa-\u0cb3\u0cb5-\u0cb9\u0cbd\u0cde\u0ce0-\u0ce1\u0cf1-\u0cf2\u0d05-\u0d0c\u0d0e-\u0d10\u0d12-\u0d3a\u0d3d\u0d4e\u0d54-\u0d56\u0d5f-\u0d61\u0d7a-\u0d7f\u0d85-\u0d96\u0d9a-\u0db1\u0db3-\u0dbb\u0dbd\u0dc0-\u0dc6\u0e01-\u0e30\u0e32-\u0e33\u0e40-\u0e46\u0e81-\u0e82\u0e84\u0e86-\u0e8a\u0e8c-\u0ea3\u0ea5\u0ea7-\u0eb0\u0eb2-\u0eb3\u0ebd\u0ec0-\u0ec4\u0ec6\u0edc-\u0edf\u0f00\u0f40-\u0f47\u0f49-\u0f6c\u0f88-\u0f8c\u1000-\u102a\u103f\u1050-\u1055\u105a-\u105d\u1061\u1065-\u1066\u106e-\u1070\u1075-\u1081\u108e\u10a0-\u10c5\u10c7\u10cd\u10d0-\u10fa\u10fc-\u1248\u124a-\u124d\u1250-\u1256\u1258\u125a-\u125d\u1260-\u1288\u128a-\u128d\u1290-\u12b0\u12b2-\u12b5\u12b8-\u12be\u12c0\u12c2-\u12c5\u12c8-\u12d6\u12d8-\u1310\u1312-\u1315\u1318-\u135a\u1380-\u138f\u13a0-\u13f5\u13f8-\u13fd\u1401-\u166c\u166f-\u167f\u1681-\u169a\u16a0-\u16ea\u16ee-\u16f8\u1700-\u170c\u170e-\u1711\u1720-\u1731\u1740-\u1751\u1760-\u176c\u176e-\u1770\u1780-\u17b3\u17d7\u17dc\u1820-\u1878\u1880-\u18a8\u18aa\u18b0-\u18f5\u1900-\u191e\u1950-\u196d\u1970-\u1974\u1980-\u19ab\u19b0-\u19c9\u1a00-\u1a16\u1a20-\u1a54\u1aa7\u1b05-\u1b33\u1b45-\u1b4b\u1b83-\u1ba0\u1bae-\u1baf\u1bba-\u1be5\u1c00-\u1c23\u1c4d-\u1c4f\u1c5a-\u1c7d\u1c80-\u1c88\u1c90-\u1cba\u1cbd-\u1cbf\u1ce9-\u1cec\u1cee-\u1cf3\u1cf5-\u1cf6\u1cfa\u1d00-\u1dbf\u1e00-\u1f15\u1f18-\u1f1d\u1f20-\u1f45\u1f48-\u1f4d\u1f50-\u1f57\u1f59\u1f5b\u1f5d\u1f5f-\u1f7d\u1f80-\u1fb4\u1fb6-\u1fbc\u1fbe\u1fc2-\u1fc4\u1fc6-\u1fcc\u1fd0-\u1fd3\u1fd6-\u1fdb\u1fe0-\u1fec\u1ff2-\u1ff4\u1ff6-\u1ffc\u2071\u207f\u2090-\u209c\u2102\u2107\u210a-\u2113\u2115\u2118-\u211d\u2124\u2126\u2128\u212a-\u2139\u213c-\u213f\u2145-\u2149\u214e\u2160-\u2188\u2c00-\u2c2e\u2c30-\u2c5e\u2c60-\u2ce4\u2ceb-\u2cee\u2cf2-\u2cf3\u2d00-\u2d25\u2d27\u2d2d\u2d30-\u2d67\u2d6f\u2d80-\u2d96\u2da0-\u2da6\u2da8-\u2dae\u2db0-\u2db6\u2db8-\u2dbe\u2dc0-\u2dc6\u2dc8-\u2dce\u2dd0-\u2dd6\u2dd8-\u2dde\u3005-\u3007\u3021-\u3029\u3031-\u3035\u3038-\u303c\u3041-\u3096\u309b-\u309f\u30a1-\u30fa\u30fc-\u30ff\u3105-\u312f\u3131-\u318e\u31a0-\u31ba\u31f0-\u31ff\u3400-\u4db5\u4e00-\u9fef\ua000-\ua48c\ua4d0-\ua4fd\ua500-\ua60c\ua610-\ua61f\ua62a-\ua62b\ua640-\ua66e\ua67f-\ua69d\ua6a0-\ua6ef\ua717-\ua71f\ua722-\ua788\ua78b-\ua7bf\ua7c2-\ua7c6\ua7f7-\ua801\ua803-\ua805\ua807-\ua80a\ua80c-\ua822\ua840-\ua873\ua882-\ua8b3\ua8f2-\ua8f7\ua8fb\ua8fd-\ua8fe\ua90a-\ua925\ua930-\ua946\ua960-\ua97c\ua984-\ua9b2\ua9cf\ua9e0-\ua9e4\ua9e6-\ua9ef\ua9fa-\ua9fe\uaa00-\uaa28\uaa40-\uaa42\uaa44-\uaa4b\uaa60-\uaa76\uaa7a\uaa7e-\uaaaf\uaab1\uaab5-\uaab6\uaab9-\uaabd\uaac0\uaac2\uaadb-\uaadd\uaae0-\uaaea\uaaf2-\uaaf4\uab01-\uab06\uab09-\uab0e\uab11-\uab16\uab20-\uab26\uab28-\uab2e\uab30-\uab5a\uab5c-\uab67\uab70-\uabe2\uac00-\ud7a3\ud7b0-\ud7c6\ud7cb-\ud7fb\uf900-\ufa6d\ufa70-\ufad9\ufb00-\ufb06\ufb13-\ufb17\ufb1d\ufb1f-\ufb28\ufb2a-\ufb36\ufb38-\ufb3c\ufb3e\ufb40-\ufb41\ufb43-\ufb44\ufb46-\ufbb1\ufbd3-\ufd3d\ufd50-\ufd8f\ufd92-\ufdc7\ufdf0-\ufdfb\ufe70-\ufe74\ufe76-\ufefc\uff21-\uff3a\uff41-\uff5a\uff66-\uffbe\uffc2-\uffc7\uffca-\uffcf\uffd2-\uffd7\uffda-\uffdc]|\ud800[\udc00-\udc0b\udc0d-\udc26\udc28-\udc3a\udc3c-\udc3d\udc3f-\udc4d\udc50-\udc5d\udc80-\udcfa\udd40-\udd74\ude80-\ude9c\udea0-\uded0\udf00-\udf1f\udf2d-\udf4a\udf50-\udf75\udf80-\udf9d\udfa0-\udfc3\udfc8-\udfcf\udfd1-\udfd5]|\ud801[\udc00-\udc9d\udcb0-\udcd3\udcd8-\udcfb\udd00-\udd27\udd30-\udd63\ude00-\udf36\udf40-\udf55\udf60-\udf67]|\ud802[\udc00-\udc05\udc08\udc0a-\udc35\udc37-\udc38\udc3c\udc3f-\udc55\udc60-\udc76\udc80-\udc9e\udce0-\udcf2\udcf4-\udcf5\udd00-\udd15\udd20-\udd39\udd80-\uddb7\uddbe-\uddbf\ude00\ude10-\ude13\ude15-\ude17\ude19-\ude35\ude60-\ude7c\ude80-\ude9c\udec0-\udec7\udec9-\udee4\udf00-\udf35\udf40-\udf55\udf60-\udf72\udf80-\udf91]|\ud803[\udc00-\udc48\udc80-\udcb2\udcc0-\udcf2\udd00-\udd23\udf00-\udf1c\udf27\udf30-\udf45\udfe0-\udff6]|\ud804[\udc03-\udc37\udc83-\udcaf\udcd0-\udce8\udd03-\udd26\udd44\udd50-\udd72\udd76\udd83-\uddb2\uddc1-\uddc4\uddda\udddc\ude00-\ude11\ude13-\ude2b\ude80-\ude86\ude88\ude8a-\ude8d\ude8f-\ude9d\ude9f-\udea8\udeb0-\udede\udf05-\udf0c\udf0f-\udf10\udf13-\udf28\udf2a-\udf30\udf32-\udf33\udf35-\udf39\udf3d\udf50\udf5d-\udf61]|\ud805[\udc00-\udc34\udc47-\udc4a\udc5f\udc80-\udcaf\udcc4-\udcc5\udcc7\udd80-\uddae\uddd8-\udddb\ude00-\ude2f\ude44\ude80-\udeaa\udeb8\udf00-\udf1a]|\ud806[\udc00-\udc2b\udca0-\udcdf\udcff\udda0-\udda7\uddaa-\uddd0\udde1\udde3\ude00\ude0b-\ude32\ude3a\ude50\ude5c-\ude89\ude9d\udec0-\udef8]|\ud807[\udc00-\udc08\udc0a-\udc2e\udc40\udc72-\udc8f\udd00-\udd06\udd08-\udd09\udd0b-\udd30\udd46\udd60-\udd65\udd67-\udd68\udd6a-\udd89\udd98\udee0-\udef2]|\ud808[\udc00-\udf99]|\ud809[\udc00-\udc6e\udc80-\udd43]|\ud80c[\udc00-\udfff]|\ud80d[\udc00-\udc2e]|\ud811[\udc00-\ude46]|\ud81a[\udc00-\ude38\ude40-\ude5e\uded0-\udeed\udf00-\udf2f\udf40-\udf43\udf63-\udf77\udf7d-\udf8f]|\ud81b[\ude40-\ude7f\udf00-\udf4a\udf50\udf93-\udf9f\udfe0-\udfe1\udfe3]|\ud81c[\udc00-\udfff]|\ud81d[\udc00-\udfff]|\ud81e[\udc00-\udfff]|\ud81f[\udc00-\udfff]|\ud820[\udc00-\udfff]|\ud821[\udc00-\udff7]|\ud822[\udc00-\udef2]|\ud82c[\udc00-\udd1e\udd50-\udd52\udd64-\udd67\udd70-\udefb]|\ud82f[\udc00-\udc6a\udc70-\udc7c\udc80-\udc88\udc90-\udc99]|\ud835[\udc00-\udc54\udc56-\udc9c\udc9e-\udc9f\udca2\udca5-\udca6\udca9-\udcac\udcae-\udcb9\udcbb\udcbd-\udcc3\udcc5-\udd05\udd07-\udd0a\udd0d-\udd14\udd16-\udd1c\udd1e-\udd39\udd3b-\udd3e\udd40-\udd44\udd46\udd4a-\udd50\udd52-\udea5\udea8-\udec0\udec2-\udeda\udedc-\udefa\udefc-\udf14\udf16-\udf34\udf36-\udf4e\udf50-\udf6e\udf70-\udf88\udf8a-\udfa8\udfaa-\udfc2\udfc4-\udfcb]|\ud838[\udd00-\udd2c\udd37-\udd3d\udd4e\udec0-\udeeb]|\ud83a[\udc00-\udcc4\udd00-\udd43\udd4b]|\ud83b[\ude00-\ude03\ude05-\ude1f\ude21-\ude22\ude24\ude27\ude29-\ude32\ude34-\ude37\ude39\ude3b\ude42\ude47\ude49\ude4b\ude4d-\ude4f\ude51-\ude52\ude54\ude57\ude59\ude5b\ude5d\ude5f\ude61-\ude62\ude64\ude67-\ude6a\ude6c-\ude72\ude74-\ude77\ude79-\ude7c\ude7e\ude80-\ude89\ude8b-\ude9b\udea1-\udea3\udea5-\udea9\udeab-\udebb]|\ud840[\udc00-\udfff]|\ud841[\udc00-\udfff]|\ud842[\udc00-\udfff]|\ud843[\udc00-\udfff]|\ud844[\udc00-\udfff]|\ud845[\udc00-\udfff]|\ud846[\udc00-\udfff]|\ud847[\udc00-\udfff]|\ud848[\udc00-\udfff]|\ud849[\udc00-\udfff]|\ud84a[\udc00-\udfff]|\ud84b[\udc00-\udfff]|\ud84c[\udc00-\udfff]|\ud84d[\udc00-\udfff]|\ud84e[\udc00-\udfff]|\ud84f[\udc00-\udfff]|\ud850[\udc00-\udfff]|\ud851[\udc00-\udfff]|\ud852[\udc00-\udfff]|\ud853[\udc00-\udfff]|\ud854[\udc00-\udfff]|\ud855[\udc00-\udfff]|\ud856[\udc00-\udfff]|\ud857[\udc00-\udfff]|\ud858[\udc00-\udfff]|\ud859[\udc00-\udfff]|\ud85a[\udc00-\udfff]|\ud85b[\udc00-\udfff]|\ud85c[\udc00-\udfff]|\ud85d[\udc00-\udfff]|\ud85e[\udc00-\udfff]|\ud85f[\udc00-\udfff]|\ud860[\udc00-\udfff]|\ud861[\udc00-\udfff]|\ud862[\udc00-\udfff]|\ud863[\udc00-\udfff]|\ud864[\udc00-\udfff]|\ud865[\udc00-\udfff]|\ud866[\udc00-\udfff]|\ud867[\udc00-\udfff]|\ud868[\udc00-\udfff]|\ud869[\udc00-\uded6\udf00-\udfff]|\ud86a[\udc00-\udfff]|\ud86b[\udc00-\udfff]|\ud86c[\udc00-\udfff]|\ud86d[\udc00-\udf34\udf40-\udfff]|\ud86e[\udc00-\udc1d\udc20-\udfff]|\ud86f[\udc00-\udfff]|\ud870[\udc00-\udfff]|\ud871[\udc00-\udfff]|\ud872[\udc00-\udfff]|\ud873[\udc00-\udea1\udeb0-\udfff]|\ud874[\udc00-\udfff]|\ud875[\udc00-\udfff]|\ud876[\udc00-\udfff]|\ud877[\udc00-\udfff]|\ud878[\udc00-\udfff]|\ud879[\udc00-\udfff]|\ud87a[\udc00-\udfe0]|\ud87e[\udc00-\ude1d])|[$_]|(\\u[0-9a-fA-F]{4}|\\u\{[0-9a-fA-F]{1,}\}))(([\u0030-\u0039\u0041-\u005a\u005f\u0061-\u007a\u00aa\u00b5\u00b7\u00ba\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u02c1\u02c6-\u02d1\u02e0-\u02e4\u02ec\u02ee\u0300-\u0374\u0376-\u0377\u037a-\u037d\u037f\u0386-\u038a\u038c\u038e-\u03a1\u03a3-\u03f5\u03f7-\u0481\u0483-\u0487\u048a-\u052f\u0531-\u0556\u0559\u0560-\u0588\u0591-\u05bd\u05bf\u05c1-\u05c2\u05c4-\u05c5\u05c7\u05d0-\u05ea\u05ef-\u05f2\u0610-\u061a\u0620-\u0669\u066e-\u06d3\u06d5-\u06dc\u06df-\u06e8\u06ea-\u06fc\u06ff\u0710-\u074a\u074d-\u07b1\u07c0-\u07f5\u07fa\u07fd\u0800-\u082d\u0840-\u085b\u0860-\u086a\u08a0-\u08b4\u08b6-\u08bd\u08d3-\u08e1\u08e3-\u0963\u0966-\u096f\u0971-\u0983\u0985-\u098c\u098f-\u0990\u0993-\u09a8\u09aa-\u09b0\u09b2\u09b6-\u09b9\u09bc-\u09c4\u09c7-\u09c8\u09cb-\u09ce\u09d7\u09dc-\u09dd\u09df-\u09e3\u09e6-\u09f1\u09fc\u09fe\u0a01-\u0a03\u0a05-\u0a0a\u0a0f-\u0a10\u0a13-\u0a28\u0a2a-\u0a30\u0a32-\u0a33\u0a35-\u0a36\u0a38-\u0a39\u0a3c\u0a3e-\u0a42\u0a47-\u0a48\u0a4b-\u0a4d\u0a51\u0a59-\u0a5c\u0a5e\u0a66-\u0a75\u0a81-\u0a83\u0a85-\u0a8d\u0a8f-\u0a91\u0a93-\u0aa8\u0aaa-\u0ab0\u0ab2-\u0ab3\u0ab5-\u0ab9\u0abc-\u0ac5\u0ac7-\u0ac9\u0acb-\u0acd\u0ad0\u0ae0-\u0ae3\u0ae6-\u0aef\u0af9-\u0aff\u0b01-\u0b03\u0b05-\u0b0c\u0b0f-\u0b10\u0b13-\u0b28\u0b2a-\u0b30\u0b32-\u0b33\u0b35-\u0b39\u0b3c-\u0b44\u0b47-\u0b48\u0b4b-\u0b4d\u0b56-\u0b57\u0b5c-\u0b5d\u0b5f-\u0b63\u0b66-\u0b6f\u0b71\u0b82-\u0b83\u0b85-\u0b8a\u0b8e-\u0b90\u0b92-\u0b95\u0b99-\u0b9a\u0b9c\u0b9e-\u0b9f\u0ba3-\u0ba4\u0ba8-\u0baa\u0bae-\u0bb9\u0bbe-\u0bc2\u0bc6-\u0bc8\u0bca-\u0bcd\u0bd0\u0bd7\u0be6-\u0bef\u0c00-\u0c0c\u0c0e-\u0c10\u0c12-\u0c28\u0c2a-\u0c39\u0c3d-\u0c44\u0c46-\u0c48\u0c4a-\u0c4d\u0c55-\u0c56\u0c58-\u0c5a\u0c60-\u0c63\u0c66-\u0c6f\u0c80-\u0c83\u0c85-\u0c8c\u0c8e-\u0c90\u0c92-\u0ca8\u0caa-\u0cb3\u0cb5-\u0cb9\u0cbc-\u0cc4\u0cc6-\u0cc8\u0cca-\u0ccd\u0cd5-\u0cd6\u0cde\u0ce0-\u0ce3\u0ce6-\u0cef\u0cf1-\u0cf2\u0d00-\u0d03\u0d05-\u0d0c\u0d0e-\u0d10\u0d12-\u0d44\u0d46-\u0d48\u0d4a-\u0d4e\u0d54-\u0d57\u0d5f-\u0d63\u0d66-\u0d6f\u0d7a-\u0d7f\u0d82-\u0d83\u0d85-\u0d96\u0d9a-\u0db1\u0db3-\u0dbb\u0dbd\u0dc0-\u0dc6\u0dca\u0dcf-\u0dd4\u0dd6\u0dd8-\u0ddf\u0de6-\u0def\u0df2-\u0df3\u0e01-\u0e3a\u0e40-\u0e4e\u0e50-\u0e59\u0e81-\u0e82\u0e84\u0e86-\u0e8a\u0e8c-\u0ea3\u0ea5\u0ea7-\u0ebd\u0ec0-\u0ec4\u0ec6\u0ec8-\u0ecd\u0ed0-\u0ed9\u0edc-\u0edf\u0f00\u0f18-\u0f19\u0f20-\u0f29\u0f35\u0f37\u0f39\u0f3e-\u0f47\u0f49-\u0f6c\u0f71-\u0f84\u0f86-\u0f97\u0f99-\u0fbc\u0fc6\u1000-\u1049\u1050-\u109d\u10a0-\u10c5\u10c7\u10cd\u10d0-\u10fa\u10fc-\u1248\u124a-\u124d\u1250-\u1256\u1258\u125a-\u125d\u1260-\u1288\u128a-\u128d\u1290-\u12b0\u12b2-\u12b5\u12b8-\u12be\u12c0\u12c2-\u12c5\u12c8-\u12d6\u12d8-\u1310\u1312-\u1315\u1318-\u135a\u135d-\u135f\u1369-\u1371\u1380-\u138f\u13a0-\u13f5\u13f8-\u13fd\u1401-\u166c\u166f-\u167f\u1681-\u169a\u16a0-\u16ea\u16ee-\u16f8\u1700-\u170c\u170e-\u1714\u1720-\u1734\u1740-\u1753\u1760-\u176c\u176e-\u1770\u1772-\u1773\u1780-\u17d3\u17d7\u17dc-\u17dd\u17e0-\u17e9\u180b-\u180d\u1810-\u1819\u1820-\u1878\u1880-\u18aa\u18b0-\u18f5\u1900-\u191e\u1920-\u192b\u1930-\u193b\u1946-\u196d\u1970-\u1974\u1980-\u19ab\u19b0-\u19c9\u19d0-\u19da\u1a00-\u1a1b\u1a20-\u1a5e\u1a60-\u1a7c\u1a7f-\u1a89\u1a90-\u1a99\u1aa7\u1ab0-\u1abd\u1b00-\u1b4b\u1b50-\u1b59\u1b6b-\u1b73\u1b80-\u1bf3\u1c00-\u1c37\u1c40-\u1c49\u1c4d-\u1c7d\u1c80-\u1c88\u1c90-\u1cba\u1cbd-\u1cbf\u1cd0-\u1cd2\u1cd4-\u1cfa\u1d00-\u1df9\u1dfb-\u1f15\u1f18-\u1f1d\u1f20-\u1f45\u1f48-\u1f4d\u1f50-\u1f57\u1f59\u1f5b\u1f5d\u1f5f-\u1f7d\u1f80-\u1fb4\u1fb6-\u1fbc\u1fbe\u1fc2-\u1fc4\u1fc6-\u1fcc\u1fd0-\u1fd3\u1fd6-\u1fdb\u1fe0-\u1fec\u1ff2-\u1ff4\u1ff6-\u1ffc\u203f-\u2040\u2054\u2071\u207f\u2090-\u209c\u20d0-\u20dc\u20e1\u20e5-\u20f0\u2102\u2107\u210a-\u2113\u2115\u2118-\u211d\u2124\u2126\u2128\u212a-\u2139\u213c-\u213f\u2145-\u2149\u214e\u2160-\u2188\u2c00-\u2c2e\u2c30-\u2c5e\u2c60-\u2ce4\u2ceb-\u2cf3\u2d00-\u2d25\u2d27\u2d2d\u2d30-\u2d67\u2d6f\u2d7f-\u2d96\u2da0-\u2da6\u2da8-\u2dae\u2db0-\u2db6\u2db8-\u2dbe\u2dc0-\u2dc6\u2dc8-\u2dce\u2dd0-\u2dd6\u2dd8-\u2dde\u2de0-\u2dff\u3005-\u3007\u3021-\u302f\u3031-\u3035\u3038-\u303c\u3041-\u3096\u3099-\u309f\u30a1-\u30fa\u30fc-\u30ff\u3105-\u312f\u3131-\u318e\u31a0-\u31ba\u31f0-\u31ff\u3400-\u4db5\u4e00-\u9fef\ua000-\ua48c\ua4d0-\ua4fd\ua500-\ua60c\ua610-\ua62b\ua640-\ua66f\ua674-\ua67d\ua67f-\ua6f1\ua717-\ua71f\ua722-\ua788\ua78b-\ua7bf\ua7c2-\ua7c6\ua7f7-\ua827\ua840-\ua873\ua880-\ua8c5\ua8d0-\ua8d9\ua8e0-\ua8f7\ua8fb\ua8fd-\ua92d\ua930-\ua953\ua960-\ua97c\ua980-\ua9c0\ua9cf-\ua9d9\ua9e0-\ua9fe\uaa00-\uaa36\uaa40-\uaa4d\uaa50-\uaa59\uaa60-\uaa76\uaa7a-\uaac2\uaadb-\uaadd\uaae0-\uaaef\uaaf2-\uaaf6\uab01-\uab06\uab09-\uab0e\uab11-\uab16\uab20-\uab26\uab28-\uab2e\uab30-\uab5a\uab5c-\uab67\uab70-\uabea\uabec-\uabed\uabf0-\uabf9\uac00-\ud7a3\ud7b0-\ud7c6\ud7cb-\ud7fb\uf900-\ufa6d\ufa70-\ufad9\ufb00-\ufb06\ufb13-\ufb17\ufb1d-\ufb28\ufb2a-\ufb36\ufb38-\ufb3c\ufb3e\ufb40-\ufb41\ufb43-\ufb44\ufb46-\ufbb1\ufbd3-\ufd3d\ufd50-\ufd8f\ufd92-\ufdc7\ufdf0-\ufdfb\ufe00-\ufe0f\ufe20-\ufe2f\ufe33-\ufe34\ufe4d-\ufe4f\ufe70-\ufe74\ufe76-\ufefc\uff10-\uff19\uff21-\uff3a\uff3f\uff41-\uff5a\uff66-\uffbe\uffc2-\uffc7\uffca-\uffcf\uffd2-\uffd7\uffda-\uffdc]|\ud800[\udc00-\udc0b\udc0d-\udc26\udc28-\udc3a\udc3c-\udc3d\udc3f-\udc4d\udc50-\udc5d\udc80-\udcfa\udd40-\udd74\uddfd\ude80-\ude9c\udea0-\uded0\udee0\udf00-\udf1f\udf2d-\udf4a\udf50-\udf7a\udf80-\udf9d\udfa0-\udfc3\udfc8-\udfcf\udfd1-\udfd5]|\ud801[\udc00-\udc9d\udca0-\udca9\udcb0-\udcd3\udcd8-\udcfb\udd00-\udd27\udd30-\udd63\ude00-\udf36\udf40-\udf55\udf60-\udf67]|\ud802[\udc00-\udc05\udc08\udc0a-\udc35\udc37-\udc38\udc3c\udc3f-\udc55\udc60-\udc76\udc80-\udc9e\udce0-\udcf2\udcf4-\udcf5\udd00-\udd15\udd20-\udd39\udd80-\uddb7\uddbe-\uddbf\ude00-\ude03\ude05-\ude06\ude0c-\ude13\ude15-\ude17\ude19-\ude35\ude38-\ude3a\ude3f\ude60-\ude7c\ude80-\ude9c\udec0-\udec7\udec9-\udee6\udf00-\udf35\udf40-\udf55\udf60-\udf72\udf80-\udf91]|\ud803[\udc00-\udc48\udc80-\udcb2\udcc0-\udcf2\udd00-\udd27\udd30-\udd39\udf00-\udf1c\udf27\udf30-\udf50\udfe0-\udff6]|\ud804[\udc00-\udc46\udc66-\udc6f\udc7f-\udcba\udcd0-\udce8\udcf0-\udcf9\udd00-\udd34\udd36-\udd3f\udd44-\udd46\udd50-\udd73\udd76\udd80-\uddc4\uddc9-\uddcc\uddd0-\uddda\udddc\ude00-\ude11\ude13-\ude37\ude3e\ude80-\ude86\ude88\ude8a-\ude8d\ude8f-\ude9d\ude9f-\udea8\udeb0-\udeea\udef0-\udef9\udf00-\udf03\udf05-\udf0c\udf0f-\udf10\udf13-\udf28\udf2a-\udf30\udf32-\udf33\udf35-\udf39\udf3b-\udf44\udf47-\udf48\udf4b-\udf4d\udf50\udf57\udf5d-\udf63\udf66-\udf6c\udf70-\udf74]|\ud805[\udc00-\udc4a\udc50-\udc59\udc5e-\udc5f\udc80-\udcc5\udcc7\udcd0-\udcd9\udd80-\uddb5\uddb8-\uddc0\uddd8-\udddd\ude00-\ude40\ude44\ude50-\ude59\ude80-\udeb8\udec0-\udec9\udf00-\udf1a\udf1d-\udf2b\udf30-\udf39]|\ud806[\udc00-\udc3a\udca0-\udce9\udcff\udda0-\udda7\uddaa-\uddd7\uddda-\udde1\udde3-\udde4\ude00-\ude3e\ude47\ude50-\ude99\ude9d\udec0-\udef8]|\ud807[\udc00-\udc08\udc0a-\udc36\udc38-\udc40\udc50-\udc59\udc72-\udc8f\udc92-\udca7\udca9-\udcb6\udd00-\udd06\udd08-\udd09\udd0b-\udd36\udd3a\udd3c-\udd3d\udd3f-\udd47\udd50-\udd59\udd60-\udd65\udd67-\udd68\udd6a-\udd8e\udd90-\udd91\udd93-\udd98\udda0-\udda9\udee0-\udef6]|\ud808[\udc00-\udf99]|\ud809[\udc00-\udc6e\udc80-\udd43]|\ud80c[\udc00-\udfff]|\ud80d[\udc00-\udc2e]|\ud811[\udc00-\ude46]|\ud81a[\udc00-\ude38\ude40-\ude5e\ude60-\ude69\uded0-\udeed\udef0-\udef4\udf00-\udf36\udf40-\udf43\udf50-\udf59\udf63-\udf77\udf7d-\udf8f]|\ud81b[\ude40-\ude7f\udf00-\udf4a\udf4f-\udf87\udf8f-\udf9f\udfe0-\udfe1\udfe3]|\ud81c[\udc00-\udfff]|\ud81d[\udc00-\udfff]|\ud81e[\udc00-\udfff]|\ud81f[\udc00-\udfff]|\ud820[\udc00-\udfff]|\ud821[\udc00-\udff7]|\ud822[\udc00-\udef2]|\ud82c[\udc00-\udd1e\udd50-\udd52\udd64-\udd67\udd70-\udefb]|\ud82f[\udc00-\udc6a\udc70-\udc7c\udc80-\udc88\udc90-\udc99\udc9d-\udc9e]|\ud834[\udd65-\udd69\udd6d-\udd72\udd7b-\udd82\udd85-\udd8b\uddaa-\uddad\ude42-\ude44]|\ud835[\udc00-\udc54\udc56-\udc9c\udc9e-\udc9f\udca2\udca5-\udca6\udca9-\udcac\udcae-\udcb9\udcbb\udcbd-\udcc3\udcc5-\udd05\udd07-\udd0a\udd0d-\udd14\udd16-\udd1c\udd1e-\udd39\udd3b-\udd3e\udd40-\udd44\udd46\udd4a-\udd50\udd52-\udea5\udea8-\udec0\udec2-\udeda\udedc-\udefa\udefc-\udf14\udf16-\udf34\udf36-\udf4e\udf50-\udf6e\udf70-\udf88\udf8a-\udfa8\udfaa-\udfc2\udfc4-\udfcb\udfce-\udfff]|\ud836[\ude00-\ude36\ude3b-\ude6c\ude75\ude84\ude9b-\ude9f\udea1-\udeaf]|\ud838[\udc00-\udc06\udc08-\udc18\udc1b-\udc21\udc23-\udc24\udc26-\udc2a\udd00-\udd2c\udd30-\udd3d\udd40-\udd49\udd4e\udec0-\udef9]|\ud83a[\udc00-\udcc4\udcd0-\udcd6\udd00-\udd4b\udd50-\udd59]|\ud83b[\ude00-\ude03\ude05-\ude1f\ude21-\ude22\ude24\ude27\ude29-\ude32\ude34-\ude37\ude39\ude3b\ude42\ude47\ude49\ude4b\ude4d-\ude4f\ude51-\ude52\ude54\ude57\ude59\ude5b\ude5d\ude5f\ude61-\ude62\ude64\ude67-\ude6a\ude6c-\ude72\ude74-\ude77\ude79-\ude7c\ude7e\ude80-\ude89\ude8b-\ude9b\udea1-\udea3\udea5-\udea9\udeab-\udebb]|\ud840[\udc00-\udfff]|\ud841[\udc00-\udfff]|\ud842[\udc00-\udfff]|\ud843[\udc00-\udfff]|\ud844[\udc00-\udfff]|\ud845[\udc00-\udfff]|\ud846[\udc00-\udfff]|\ud847[\udc00-\udfff]|\ud848[\udc00-\udfff]|\ud849[\udc00-\udfff]|\ud84a[\udc00-\udfff]|\ud84b[\udc00-\udfff]|\ud84c[\udc00-\udfff]|\ud84d[\udc00-\udfff]|\ud84e[\udc00-\udfff]|\ud84f[\udc00-\udfff]|\ud850[\udc00-\udfff]|\ud851[\udc00-\udfff]|\ud852[\udc00-\udfff]|\ud853[\udc00-\udfff]|\ud854[\udc00-\udfff]|\ud855[\udc00-\udfff]|\ud856[\udc00-\udfff]|\ud857[\udc00-\udfff]|\ud858[\udc00-\udfff]|\ud859[\udc00-\udfff]|\ud85a[\udc00-\udfff]|\ud85b[\udc00-\udfff]|\ud85c[\udc00-\udfff]|\ud85d[\udc00-\udfff]|\ud85e[\udc00-\udfff]|\ud85f[\udc00-\udfff]|\ud860[\udc00-\udfff]|\ud861[\udc00-\udfff]|\ud862[\udc00-\udfff]|\ud863[\udc00-\udfff]|\ud864[\udc00-\udfff]|\ud865[\udc00-\udfff]|\ud866[\udc00-\udfff]|\ud867[\udc00-\udfff]|\ud868[\udc00-\udfff]|\ud869[\udc00-\uded6\udf00-\udfff]|\ud86a[\udc00-\udfff]|\ud86b[\udc00-\udfff]|\ud86c[\udc00-\udfff]|\ud86d[\udc00-\udf34\udf40-\udfff]|\ud86e[\udc00-\udc1d\udc20-\udfff]|\ud86f[\udc00-\udfff]|\ud870[\udc00-\udfff]|\ud871[\udc00-\udfff]|\ud872[\udc00-\udfff]|\ud873[\udc00-\udea1\udeb0-\udfff]|\ud874[\udc00-\udfff]|\ud875[\udc00-\udfff]|\ud876[\udc00-\udfff]|\ud877[\udc00-\udfff]|\ud878[\udc00-\udfff]|\ud879[\udc00-\udfff]|\ud87a[\udc00-\udfe0]|\ud87e[\udc00-\ude1d]|\udb40[\udd00-\uddef])|[$_]|(\\u[0-9a-fA-F]{4}|\\u\{[0-9a-fA-F]{1,}\})|[\u200c\u200d])*>/, function () {
  var groupName = yytext.slice(3, -1);
  validateUnicodeGroupName(groupName, this.getCurrentState());
  return 'NAMED_GROUP_REF';
}], [/^\\b/, function () {
  return 'ESC_b';
}], [/^\\B/, function () {
  return 'ESC_B';
}], [/^\\c[a-zA-Z]/, function () {
  return 'CTRL_CH';
}], [/^\\0\d{1,2}/, function () {
  return 'OCT_CODE';
}], [/^\\0/, function () {
  return 'DEC_CODE';
}], [/^\\\d{1,3}/, function () {
  return 'DEC_CODE';
}], [/^\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}/, function () {
  return 'U_CODE_SURROGATE';
}], [/^\\u\{[0-9a-fA-F]{1,}\}/, function () {
  return 'U_CODE';
}], [/^\\u[0-9a-fA-F]{4}/, function () {
  return 'U_CODE';
}], [/^\\[pP]\{\w+(?:=\w+)?\}/, function () {
  return 'U_PROP_VALUE_EXP';
}], [/^\\x[0-9a-fA-F]{2}/, function () {
  return 'HEX_CODE';
}], [/^\\[tnrdDsSwWvf]/, function () {
  return 'META_CHAR';
}], [/^\\\//, function () {
  return 'ESC_CHAR';
}], [/^\\[ #]/, function () {
  return 'ESC_CHAR';
}], [/^\\[\^\$\.\*\+\?\(\)\\\[\]\{\}\|\/]/, function () {
  return 'ESC_CHAR';
}], [/^\\[^*?+\[()\\|]/, function () {
  var s = this.getCurrentState();
  if (s === 'u_class' && yytext === "\\-") {
    return 'ESC_CHAR';
  } else if (s === 'u' || s === 'xu' || s === 'u_class') {
    throw new SyntaxError('invalid Unicode escape ' + yytext);
  }
  return 'ESC_CHAR';
}], [/^\(/, function () {
  return 'CHAR';
}], [/^\)/, function () {
  return 'CHAR';
}], [/^\(\?=/, function () {
  return 'POS_LA_ASSERT';
}], [/^\(\?!/, function () {
  return 'NEG_LA_ASSERT';
}], [/^\(\?<=/, function () {
  return 'POS_LB_ASSERT';
}], [/^\(\?<!/, function () {
  return 'NEG_LB_ASSERT';
}], [/^\(\?:/, function () {
  return 'NON_CAPTURE_GROUP';
}], [/^\(\?<(([\u0041-\u005a\u0061-\u007a\u00aa\u00b5\u00ba\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u02c1\u02c6-\u02d1\u02e0-\u02e4\u02ec\u02ee\u0370-\u0374\u0376-\u0377\u037a-\u037d\u037f\u0386\u0388-\u038a\u038c\u038e-\u03a1\u03a3-\u03f5\u03f7-\u0481\u048a-\u052f\u0531-\u0556\u0559\u0560-\u0588\u05d0-\u05ea\u05ef-\u05f2\u0620-\u064a\u066e-\u066f\u0671-\u06d3\u06d5\u06e5-\u06e6\u06ee-\u06ef\u06fa-\u06fc\u06ff\u0710\u0712-\u072f\u074d-\u07a5\u07b1\u07ca-\u07ea\u07f4-\u07f5\u07fa\u0800-\u0815\u081a\u0824\u0828\u0840-\u0858\u0860-\u086a\u08a0-\u08b4\u08b6-\u08bd\u0904-\u0939\u093d\u0950\u0958-\u0961\u0971-\u0980\u0985-\u098c\u098f-\u0990\u0993-\u09a8\u09aa-\u09b0\u09b2\u09b6-\u09b9\u09bd\u09ce\u09dc-\u09dd\u09df-\u09e1\u09f0-\u09f1\u09fc\u0a05-\u0a0a\u0a0f-\u0a10\u0a13-\u0a28\u0a2a-\u0a30\u0a32-\u0a33\u0a35-\u0a36\u0a38-\u0a39\u0a59-\u0a5c\u0a5e\u0a72-\u0a74\u0a85-\u0a8d\u0a8f-\u0a91\u0a93-\u0aa8\u0aaa-\u0ab0\u0ab2-\u0ab3\u0ab5-\u0ab9\u0abd\u0ad0\u0ae0-\u0ae1\u0af9\u0b05-\u0b0c\u0b0f-\u0b10\u0b13-\u0b28\u0b2a-\u0b30\u0b32-\u0b33\u0b35-\u0b39\u0b3d\u0b5c-\u0b5d\u0b5f-\u0b61\u0b71\u0b83\u0b85-\u0b8a\u0b8e-\u0b90\u0b92-\u0b95\u0b99-\u0b9a\u0b9c\u0b9e-\u0b9f\u0ba3-\u0ba4\u0ba8-\u0baa\u0bae-\u0bb9\u0bd0\u0c05-\u0c0c\u0c0e-\u0c10\u0c12-\u0c28\u0c2a-\u0c39\u0c3d\u0c58-\u0c5a\u0c60-\u0c61\u0c80\u0c85-\u0c8c\u0c8e-\u0c90\u0c92-\u0ca8\u0caa-\u0cb3\u0cb5-\u0cb9\u0cbd\u0cde\u0ce0-\u0ce1\u0cf1-\u0cf2\u0d05-\u0d0c\u0d0e-\u0d10\u0d12-\u0d3a\u0d3d\u0d4e\u0d54-\u0d56\u0d5f-\u0d61\u0d7a-\u0d7f\u0d85-\u0d96\u0d9a-\u0db1\u0db3-\u0dbb\u0dbd\u0dc0-\u0dc6\u0e01-\u0e30\u0e32-\u0e33\u0e40-\u0e46\u0e81-\u0e82\u0e84\u0e86-\u0e8a\u0e8c-\u0ea3\u0ea5\u0ea7-\u0eb0\u0eb2-\u0eb3\u0ebd\u0ec0-\u0ec4\u0ec6\u0edc-\u0edf\u0f00\u0f40-\u0f47\u0f49-\u0f6c\u0f88-\u0f8c\u1000-\u102a\u103f\u1050-\u1055\u105a-\u105d\u1061\u1065-\u1066\u106e-\u1070\u1075-\u1081\u108e\u10a0-\u10c5\u10c7\u10cd\u10d0-\u10fa\u10fc-\u1248\u124a-\u124d\u1250-\u1256\u1258\u125a-\u125d\u1260-\u1288\u128a-\u128d\u1290-\u12b0\u12b2-\u12b5\u12b8-\u12be\u12c0\u12c2-\u12c5\u12c8-\u12d6\u12d8-\u1310\u1312-\u1315\u1318-\u135a\u1380-\u138f\u13a0-\u13f5\u13f8-\u13fd\u1401-\u166c\u166f-\u167f\u1681-\u169a\u16a0-\u16ea\u16ee-\u16f8\u1700-\u170c\u170e-\u1711\u1720-\u1731\u1740-\u1751\u1760-\u176c\u176e-\u1770\u1780-\u17b3\u17d7\u17dc\u1820-\u1878\u1880-\u18a8\u18aa\u18b0-\u18f5\u1900-\u191e\u1950-\u196d\u1970-\u1974\u1980-\u19ab\u19b0-\u19c9\u1a00-\u1a16\u1a20-\u1a54\u1aa7\u1b05-\u1b33\u1b45-\u1b4b\u1b83-\u1ba0\u1bae-\u1baf\u1bba-\u1be5\u1c00-\u1c23\u1c4d-\u1c4f\u1c5a-\u1c7d\u1c80-\u1c88\u1c90-\u1cba\u1cbd-\u1cbf\u1ce9-\u1cec\u1cee-\u1cf3\u1cf5-\u1cf6\u1cfa\u1d00-\u1dbf\u1e00-\u1f15\u1f18-\u1f1d\u1f20-\u1f45\u1f48-\u1f4d\u1f50-\u1f57\u1f59\u1f5b\u1f5d\u1f5f-\u1f7d\u1f80-\u1fb4\u1fb6-\u1fbc\u1fbe\u1fc2-\u1fc4\u1fc6-\u1fcc\u1fd0-\u1fd3\u1fd6-\u1fdb\u1fe0-\u1fec\u1ff2-\u1ff4\u1ff6-\u1ffc\u2071\u207f\u2090-\u209c\u2102\u2107\u210a-\u2113\u2115\u2118-\u211d\u2124\u2126\u2128\u212a-\u2139\u213c-\u213f\u2145-\u2149\u214e\u2160-\u2188\u2c00-\u2c2e\u2c30-\u2c5e\u2c60-\u2ce4\u2ceb-\u2cee\u2cf2-\u2cf3\u2d00-\u2d25\u2d27\u2d2d\u2d30-\u2d67\u2d6f\u2d80-\u2d96\u2da0-\u2da6\u2da8-\u2dae\u2db0-\u2db6\u2db8-\u2dbe\u2dc0-\u2dc6\u2dc8-\u2dce\u2dd0-\u2dd6\u2dd8-\u2dde\u3005-\u3007\u3021-\u3029\u3031-\u3035\u3038-\u303c\u3041-\u3096\u309b-\u309f\u30a1-\u30fa\u30fc-\u30ff\u3105-\u312f\u3131-\u318e\u31a0-\u31ba\u31f0-\u31ff\u3400-\u4db5\u4e00-\u9fef\ua000-\ua48c\ua4d0-\ua4fd\ua500-\ua60c\ua610-\ua61f\ua62a-\ua62b\ua640-\ua66e\ua67f-\ua69d\ua6a0-\ua6ef\ua717-\ua71f\ua722-\ua788\ua78b-\ua7bf\ua7c2-\ua7c6\ua7f7-\ua801\ua803-\ua805\ua807-\ua80a\ua80c-\ua822\ua840-\ua873\ua882-\ua8b3\ua8f2-\ua8f7\ua8fb\ua8fd-\ua8fe\ua90a-\ua925\ua930-\ua946\ua960-\ua97c\ua984-\ua9b2\ua9cf\ua9e0-\ua9e4\ua9e6-\ua9ef\ua9fa-\ua9fe\uaa00-\uaa28\uaa40-\uaa42\uaa44-\uaa4b\uaa60-\uaa76\uaa7a\uaa7e-\uaaaf\uaab1\uaab5-\uaab6\uaab9-\uaabd\uaac0\uaac2\uaadb-\uaadd\uaae0-\uaaea\uaaf2-\uaaf4\uab01-\uab06\uab09-\uab0e\uab11-\uab16\uab20-\uab26\uab28-\uab2e\uab30-\uab5a\uab5c-\uab67\uab70-\uabe2\uac00-\ud7a3\ud7b0-\ud7c6\ud7cb-\ud7fb\uf900-\ufa6d\ufa70-\ufad9\ufb00-\ufb06\ufb13-\ufb17\ufb1d\ufb1f-\ufb28\ufb2a-\ufb36\ufb38-\ufb3c\ufb3e\ufb40-\ufb41\ufb43-\ufb44\ufb46-\ufbb1\ufbd3-\ufd3d\ufd50-\ufd8f\ufd92-\ufdc7\ufdf0-\ufdfb\ufe70-\ufe74\ufe76-\ufefc\uff21-\uff3a\uff41-\uff5a\uff66-\uffbe\uffc2-\uffc7\uffca-\uffcf\uffd2-\uffd7\uffda-\uffdc]|\ud800[\udc00-\udc0b\udc0d-\udc26\udc28-\udc3a\udc3c-\udc3d\udc3f-\udc4d\udc50-\udc5d\udc80-\udcfa\udd40-\udd74\ude80-\ude9c\udea0-\uded0\udf00-\udf1f\udf2d-\udf4a\udf50-\udf75\udf80-\udf9d\udfa0-\udfc3\udfc8-\udfcf\udfd1-\udfd5]|\ud801[\udc00-\udc9d\udcb0-\udcd3\udcd8-\udcfb\udd00-\udd27\udd30-\udd63\ude00-\udf36\udf40-\udf55\udf60-\udf67]|\ud802[\udc00-\udc05\udc08\udc0a-\udc35\udc37-\udc38\udc3c\udc3f-\udc55\udc60-\udc76\udc80-\udc9e\udce0-\udcf2\udcf4-\udcf5\udd00-\udd15\udd20-\udd39\udd80-\uddb7\uddbe-\uddbf\ude00\ude10-\ude13\ude15-\ude17\ude19-\ude35\ude60-\ude7c\ude80-\ude9c\udec0-\udec7\udec9-\udee4\udf00-\udf35\udf40-\udf55\udf60-\udf72\udf80-\udf91]|\ud803[\udc00-\udc48\udc80-\udcb2\udcc0-\udcf2\udd00-\udd23\udf00-\udf1c\udf27\udf30-\udf45\udfe0-\udff6]|\ud804[\udc03-\udc37\udc83-\udcaf\udcd0-\udce8\udd03-\udd26\udd44\udd50-\udd72\udd76\udd83-\uddb2\uddc1-\uddc4\uddda\udddc\ude00-\ude11\ude13-\ude2b\ude80-\ude86\ude88\ude8a-\ude8d\ude8f-\ude9d\ude9f-\udea8\udeb0-\udede\udf05-\udf0c\udf0f-\udf10\udf13-\udf28\udf2a-\udf30\udf32-\udf33\udf35-\udf39\udf3d\udf50\udf5d-\udf61]|\ud805[\udc00-\udc34\udc47-\udc4a\udc5f\udc80-\udcaf\udcc4-\udcc5\udcc7\udd80-\uddae\uddd8-\udddb\ude00-\ude2f\ude44\ude80-\udeaa\udeb8\udf00-\udf1a]|\ud806[\udc00-\udc2b\udca0-\udcdf\udcff\udda0-\udda7\uddaa-\uddd0\udde1\udde3\ude00\ude0b-\ude32\ude3a\ude50\ude5c-\ude89\ude9d\udec0-\udef8]|\ud807[\udc00-\udc08\udc0a-\udc2e\udc40\udc72-\udc8f\udd00-\udd06\udd08-\udd09\udd0b-\udd30\udd46\udd60-\udd65\udd67-\udd68\udd6a-\udd89\udd98\udee0-\udef2]|\ud808[\udc00-\udf99]|\ud809[\udc00-\udc6e\udc80-\udd43]|\ud80c[\udc00-\udfff]|\ud80d[\udc00-\udc2e]|\ud811[\udc00-\ude46]|\ud81a[\udc00-\ude38\ude40-\ude5e\uded0-\udeed\udf00-\udf2f\udf40-\udf43\udf63-\udf77\udf7d-\udf8f]|\ud81b[\ude40-\ude7f\udf00-\udf4a\udf50\udf93-\udf9f\udfe0-\udfe1\udfe3]|\ud81c[\udc00-\udfff]|\ud81d[\udc00-\udfff]|\ud81e[\udc00-\udfff]|\ud81f[\udc00-\udfff]|\ud820[\udc00-\udfff]|\ud821[\udc00-\udff7]|\ud822[\udc00-\udef2]|\ud82c[\udc00-\udd1e\udd50-\udd52\udd64-\udd67\udd70-\udefb]|\ud82f[\udc00-\udc6a\udc70-\udc7c\udc80-\udc88\udc90-\udc99]|\ud835[\udc00-\udc54\udc56-\udc9c\udc9e-\udc9f\udca2\udca5-\udca6\udca9-\udcac\udcae-\udcb9\udcbb\udcbd-\udcc3\udcc5-\udd05\udd07-\udd0a\udd0d-\udd14\udd16-\udd1c\udd1e-\udd39\udd3b-\udd3e\udd40-\udd44\udd46\udd4a-\udd50\udd52-\udea5\udea8-\udec0\udec2-\udeda\udedc-\udefa\udefc-\udf14\udf16-\udf34\udf36-\udf4e\udf50-\udf6e\udf70-\udf88\udf8a-\udfa8\udfaa-\udfc2\udfc4-\udfcb]|\ud838[\udd00-\udd2c\udd37-\udd3d\udd4e\udec0-\udeeb]|\ud83a[\udc00-\udcc4\udd00-\udd43\udd4b]|\ud83b[\ude00-\ude03\ude05-\ude1f\ude21-\ude22\ude24\ude27\ude29-\ude32\ude34-\ude37\ude39\ude3b\ude42\ude47\ude49\ude4b\ude4d-\ude4f\ude51-\ude52\ude54\ude57\ude59\ude5b\ude5d\ude5f\ude61-\ude62\ude64\ude67-\ude6a\ude6c-\ude72\ude74-\ude77\ude79-\ude7c\ude7e\ude80-\ude89\ude8b-\ude9b\udea1-\udea3\udea5-\udea9\udeab-\udebb]|\ud840[\udc00-\udfff]|\ud841[\udc00-\udfff]|\ud842[\udc00-\udfff]|\ud843[\udc00-\udfff]|\ud844[\udc00-\udfff]|\ud845[\udc00-\udfff]|\ud846[\udc00-\udfff]|\ud847[\udc00-\udfff]|\ud848[\udc00-\udfff]|\ud849[\udc00-\udfff]|\ud84a[\udc00-\udfff]|\ud84b[\udc00-\udfff]|\ud84c[\udc00-\udfff]|\ud84d[\udc00-\udfff]|\ud84e[\udc00-\udfff]|\ud84f[\udc00-\udfff]|\ud850[\udc00-\udfff]|\ud851[\udc00-\udfff]|\ud852[\udc00-\udfff]|\ud853[\udc00-\udfff]|\ud854[\udc00-\udfff]|\ud855[\udc00-\udfff]|\ud856[\udc00-\udfff]|\ud857[\udc00-\udfff]|\ud858[\udc00-\udfff]|\ud859[\udc00-\udfff]|\ud85a[\udc00-\udfff]|\ud85b[\udc00-\udfff]|\ud85c[\udc00-\udfff]|\ud85d[\udc00-\udfff]|\ud85e[\udc00-\udfff]|\ud85f[\udc00-\udfff]|\ud860[\udc00-\udfff]|\ud861[\udc00-\udfff]|\ud862[\udc00-\udfff]|\ud863[\udc00-\udfff]|\ud864[\udc00-\udfff]|\ud865[\udc00-\udfff]|\ud866[\udc00-\udfff]|\ud867[\udc00-\udfff]|\ud868[\udc00-\udfff]|\ud869[\udc00-\uded6\udf00-\udfff]|\ud86a[\udc00-\udfff]|\ud86b[\udc00-\udfff]|\ud86c[\udc00-\udfff]|\ud86d[\udc00-\udf34\udf40-\udfff]|\ud86e[\udc00-\udc1d\udc20-\udfff]|\ud86f[\udc00-\udfff]|\ud870[\udc00-\udfff]|\ud871[\udc00-\udfff]|\ud872[\udc00-\udfff]|\ud873[\udc00-\udea1\udeb0-\udfff]|\ud874[\udc00-\udfff]|\ud875[\udc00-\udfff]|\ud876[\udc00-\udfff]|\ud877[\udc00-\udfff]|\ud878[\udc00-\udfff]|\ud879[\udc00-\udfff]|\ud87a[\udc00-\udfe0]|\ud87e[\udc00-\ude1d])|[$_]|(\\u[0-9a-fA-F]{4}|\\u\{[0-9a-fA-F]{1,}\}))(([\u0030-\u0039\u0041-\u005a\u005f\u0061-\u007a\u00aa\u00b5\u00b7\u00ba\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u02c1\u02c6-\u02d1\u02e0-\u02e4\u02ec\u02ee\u0300-\u0374\u0376-\u0377\u037a-\u037d\u037f\u0386-\u038a\u038c\u038e-\u03a1\u03a3-\u03f5\u03f7-\u0481\u0483-\u0487\u048a-\u052f\u0531-\u0556\u0559\u0560-\u0588\u0591-\u05bd\u05bf\u05c1-\u05c2\u05c4-\u05c5\u05c7\u05d0-\u05ea\u05ef-\u05f2\u0610-\u061a\u0620-\u0669\u066e-\u06d3\u06d5-\u06dc\u06df-\u06e8\u06ea-\u06fc\u06ff\u0710-\u074a\u074d-\u07b1\u07c0-\u07f5\u07fa\u07fd\u0800-\u082d\u0840-\u085b\u0860-\u086a\u08a0-\u08b4\u08b6-\u08bd\u08d3-\u08e1\u08e3-\u0963\u0966-\u096f\u0971-\u0983\u0985-\u098c\u098f-\u0990\u0993-\u09a8\u09aa-\u09b0\u09b2\u09b6-\u09b9\u09bc-\u09c4\u09c7-\u09c8\u09cb-\u09ce\u09d7\u09dc-\u09dd\u09df-\u09e3\u09e6-\u09f1\u09fc\u09fe\u0a01-\u0a03\u0a05-\u0a0a\u0a0f-\u0a10\u0a13-\u0a28\u0a2a-\u0a30\u0a32-\u0a33\u0a35-\u0a36\u0a38-\u0a39\u0a3c\u0a3e-\u0a42\u0a47-\u0a48\u0a4b-\u0a4d\u0a51\u0a59-\u0a5c\u0a5e\u0a66-\u0a75\u0a81-\u0a83\u0a85-\u0a8d\u0a8f-\u0a91\u0a93-\u0aa8\u0aaa-\u0ab0\u0ab2-\u0ab3\u0ab5-\u0ab9\u0abc-\u0ac5\u0ac7-\u0ac9\u0acb-\u0acd\u0ad0\u0ae0-\u0ae3\u0ae6-\u0aef\u0af9-\u0aff\u0b01-\u0b03\u0b05-\u0b0c\u0b0f-\u0b10\u0b13-\u0b28\u0b2a-\u0b30\u0b32-\u0b33\u0b35-\u0b39\u0b3c-\u0b44\u0b47-\u0b48\u0b4b-\u0b4d\u0b56-\u0b57\u0b5c-\u0b5d\u0b5f-\u0b63\u0b66-\u0b6f\u0b71\u0b82-\u0b83\u0b85-\u0b8a\u0b8e-\u0b90\u0b92-\u0b95\u0b99-\u0b9a\u0b9c\u0b9e-\u0b9f\u0ba3-\u0ba4\u0ba8-\u0baa\u0bae-\u0bb9\u0bbe-\u0bc2\u0bc6-\u0bc8\u0bca-\u0bcd\u0bd0\u0bd7\u0be6-\u0bef\u0c00-\u0c0c\u0c0e-\u0c10\u0c12-\u0c28\u0c2a-\u0c39\u0c3d-\u0c44\u0c46-\u0c48\u0c4a-\u0c4d\u0c55-\u0c56\u0c58-\u0c5a\u0c60-\u0c63\u0c66-\u0c6f\u0c80-\u0c83\u0c85-\u0c8c\u0c8e-\u0c90\u0c92-\u0ca8\u0caa-\u0cb3\u0cb5-\u0cb9\u0cbc-\u0cc4\u0cc6-\u0cc8\u0cca-\u0ccd\u0cd5-\u0cd6\u0cde\u0ce0-\u0ce3\u0ce6-\u0cef\u0cf1-\u0cf2\u0d00-\u0d03\u0d05-\u0d0c\u0d0e-\u0d10\u0d12-\u0d44\u0d46-\u0d48\u0d4a-\u0d4e\u0d54-\u0d57\u0d5f-\u0d63\u0d66-\u0d6f\u0d7a-\u0d7f\u0d82-\u0d83\u0d85-\u0d96\u0d9a-\u0db1\u0db3-\u0dbb\u0dbd\u0dc0-\u0dc6\u0dca\u0dcf-\u0dd4\u0dd6\u0dd8-\u0ddf\u0de6-\u0def\u0df2-\u0df3\u0e01-\u0e3a\u0e40-\u0e4e\u0e50-\u0e59\u0e81-\u0e82\u0e84\u0e86-\u0e8a\u0e8c-\u0ea3\u0ea5\u0ea7-\u0ebd\u0ec0-\u0ec4\u0ec6\u0ec8-\u0ecd\u0ed0-\u0ed9\u0edc-\u0edf\u0f00\u0f18-\u0f19\u0f20-\u0f29\u0f35\u0f37\u0f39\u0f3e-\u0f47\u0f49-\u0f6c\u0f71-\u0f84\u0f86-\u0f97\u0f99-\u0fbc\u0fc6\u1000-\u1049\u1050-\u109d\u10a0-\u10c5\u10c7\u10cd\u10d0-\u10fa\u10fc-\u1248\u124a-\u124d\u1250-\u1256\u1258\u125a-\u125d\u1260-\u1288\u128a-\u128d\u1290-\u12b0\u12b2-\u12b5\u12b8-\u12be\u12c0\u12c2-\u12c5\u12c8-\u12d6\u12d8-\u1310\u1312-\u1315\u1318-\u135a\u135d-\u135f\u1369-\u1371\u1380-\u138f\u13a0-\u13f5\u13f8-\u13fd\u1401-\u166c\u166f-\u167f\u1681-\u169a\u16a0-\u16ea\u16ee-\u16f8\u1700-\u170c\u170e-\u1714\u1720-\u1734\u1740-\u1753\u1760-\u176c\u176e-\u1770\u1772-\u1773\u1780-\u17d3\u17d7\u17dc-\u17dd\u17e0-\u17e9\u180b-\u180d\u1810-\u1819\u1820-\u1878\u1880-\u18aa\u18b0-\u18f5\u1900-\u191e\u1920-\u192b\u1930-\u193b\u1946-\u196d\u1970-\u1974\u1980-\u19ab\u19b0-\u19c9\u19d0-\u19da\u1a00-\u1a1b\u1a20-\u1a5e\u1a60-\u1a7c\u1a7f-\u1a89\u1a90-\u1a99\u1aa7\u1ab0-\u1abd\u1b00-\u1b4b\u1b50-\u1b59\u1b6b-\u1b73\u1b80-\u1bf3\u1c00-\u1c37\u1c40-\u1c49\u1c4d-\u1c7d\u1c80-\u1c88\u1c90-\u1cba\u1cbd-\u1cbf\u1cd0-\u1cd2\u1cd4-\u1cfa\u1d00-\u1df9\u1dfb-\u1f15\u1f18-\u1f1d\u1f20-\u1f45\u1f48-\u1f4d\u1f50-\u1f57\u1f59\u1f5b\u1f5d\u1f5f-\u1f7d\u1f80-\u1fb4\u1fb6-\u1fbc\u1fbe\u1fc2-\u1fc4\u1fc6-\u1fcc\u1fd0-\u1fd3\u1fd6-\u1fdb\u1fe0-\u1fec\u1ff2-\u1ff4\u1ff6-\u1ffc\u203f-\u2040\u2054\u2071\u207f\u2090-\u209c\u20d0-\u20dc\u20e1\u20e5-\u20f0\u2102\u2107\u210a-\u2113\u2115\u2118-\u211d\u2124\u2126\u2128\u212a-\u2139\u213c-\u213f\u2145-\u2149\u214e\u2160-\u2188\u2c00-\u2c2e\u2c30-\u2c5e\u2c60-\u2ce4\u2ceb-\u2cf3\u2d00-\u2d25\u2d27\u2d2d\u2d30-\u2d67\u2d6f\u2d7f-\u2d96\u2da0-\u2da6\u2da8-\u2dae\u2db0-\u2db6\u2db8-\u2dbe\u2dc0-\u2dc6\u2dc8-\u2dce\u2dd0-\u2dd6\u2dd8-\u2dde\u2de0-\u2dff\u3005-\u3007\u3021-\u302f\u3031-\u3035\u3038-\u303c\u3041-\u3096\u3099-\u309f\u30a1-\u30fa\u30fc-\u30ff\u3105-\u312f\u3131-\u318e\u31a0-\u31ba\u31f0-\u31ff\u3400-\u4db5\u4e00-\u9fef\ua000-\ua48c\ua4d0-\ua4fd\ua500-\ua60c\ua610-\ua62b\ua640-\ua66f\ua674-\ua67d\ua67f-\ua6f1\ua717-\ua71f\ua722-\ua788\ua78b-\ua7bf\ua7c2-\ua7c6\ua7f7-\ua827\ua840-\ua873\ua880-\ua8c5\ua8d0-\ua8d9\ua8e0-\ua8f7\ua8fb\ua8fd-\ua92d\ua930-\ua953\ua960-\ua97c\ua980-\ua9c0\ua9cf-\ua9d9\ua9e0-\ua9fe\uaa00-\uaa36\uaa40-\uaa4d\uaa50-\uaa59\uaa60-\uaa76\uaa7a-\uaac2\uaadb-\uaadd\uaae0-\uaaef\uaaf2-\uaaf6\uab01-\uab06\uab09-\uab0e\uab11-\uab16\uab20-\uab26\uab28-\uab2e\uab30-\uab5a\uab5c-\uab67\uab70-\uabea\uabec-\uabed\uabf0-\uabf9\uac00-\ud7a3\ud7b0-\ud7c6\ud7cb-\ud7fb\uf900-\ufa6d\ufa70-\ufad9\ufb00-\ufb06\ufb13-\ufb17\ufb1d-\ufb28\ufb2a-\ufb36\ufb38-\ufb3c\ufb3e\ufb40-\ufb41\ufb43-\ufb44\ufb46-\ufbb1\ufbd3-\ufd3d\ufd50-\ufd8f\ufd92-\ufdc7\ufdf0-\ufdfb\ufe00-\ufe0f\ufe20-\ufe2f\ufe33-\ufe34\ufe4d-\ufe4f\ufe70-\ufe74\ufe76-\ufefc\uff10-\uff19\uff21-\uff3a\uff3f\uff41-\uff5a\uff66-\uffbe\uffc2-\uffc7\uffca-\uffcf\uffd2-\uffd7\uffda-\uffdc]|\ud800[\udc00-\udc0b\udc0d-\udc26\udc28-\udc3a\udc3c-\udc3d\udc3f-\udc4d\udc50-\udc5d\udc80-\udcfa\udd40-\udd74\uddfd\ude80-\ude9c\udea0-\uded0\udee0\udf00-\udf1f\udf2d-\udf4a\udf50-\udf7a\udf80-\udf9d\udfa0-\udfc3\udfc8-\udfcf\udfd1-\udfd5]|\ud801[\udc00-\udc9d\udca0-\udca9\udcb0-\udcd3\udcd8-\udcfb\udd00-\udd27\udd30-\udd63\ude00-\udf36\udf40-\udf55\udf60-\udf67]|\ud802[\udc00-\udc05\udc08\udc0a-\udc35\udc37-\udc38\udc3c\udc3f-\udc55\udc60-\udc76\udc80-\udc9e\udce0-\udcf2\udcf4-\udcf5\udd00-\udd15\udd20-\udd39\udd80-\uddb7\uddbe-\uddbf\ude00-\ude03\ude05-\ude06\ude0c-\ude13\ude15-\ude17\ude19-\ude35\ude38-\ude3a\ude3f\ude60-\ude7c\ude80-\ude9c\udec0-\udec7\udec9-\udee6\udf00-\udf35\udf40-\udf55\udf60-\udf72\udf80-\udf91]|\ud803[\udc00-\udc48\udc80-\udcb2\udcc0-\udcf2\udd00-\udd27\udd30-\udd39\udf00-\udf1c\udf27\udf30-\udf50\udfe0-\udff6]|\ud804[\udc00-\udc46\udc66-\udc6f\udc7f-\udcba\udcd0-\udce8\udcf0-\udcf9\udd00-\udd34\udd36-\udd3f\udd44-\udd46\udd50-\udd73\udd76\udd80-\uddc4\uddc9-\uddcc\uddd0-\uddda\udddc\ude00-\ude11\ude13-\ude37\ude3e\ude80-\ude86\ude88\ude8a-\ude8d\ude8f-\ude9d\ude9f-\udea8\udeb0-\udeea\udef0-\udef9\udf00-\udf03\udf05-\udf0c\udf0f-\udf10\udf13-\udf28\udf2a-\udf30\udf32-\udf33\udf35-\udf39\udf3b-\udf44\udf47-\udf48\udf4b-\udf4d\udf50\udf57\udf5d-\udf63\udf66-\udf6c\udf70-\udf74]|\ud805[\udc00-\udc4a\udc50-\udc59\udc5e-\udc5f\udc80-\udcc5\udcc7\udcd0-\udcd9\udd80-\uddb5\uddb8-\uddc0\uddd8-\udddd\ude00-\ude40\ude44\ude50-\ude59\ude80-\udeb8\udec0-\udec9\udf00-\udf1a\udf1d-\udf2b\udf30-\udf39]|\ud806[\udc00-\udc3a\udca0-\udce9\udcff\udda0-\udda7\uddaa-\uddd7\uddda-\udde1\udde3-\udde4\ude00-\ude3e\ude47\ude50-\ude99\ude9d\udec0-\udef8]|\ud807[\udc00-\udc08\udc0a-\udc36\udc38-\udc40\udc50-\udc59\udc72-\udc8f\udc92-\udca7\udca9-\udcb6\udd00-\udd06\udd08-\udd09\udd0b-\udd36\udd3a\udd3c-\udd3d\udd3f-\udd47\udd50-\udd59\udd60-\udd65\udd67-\udd68\udd6a-\udd8e\udd90-\udd91\udd93-\udd98\udda0-\udda9\udee0-\udef6]|\ud808[\udc00-\udf99]|\ud809[\udc00-\udc6e\udc80-\udd43]|\ud80c[\udc00-\udfff]|\ud80d[\udc00-\udc2e]|\ud811[\udc00-\ude46]|\ud81a[\udc00-\ude38\ude40-\ude5e\ude60-\ude69\uded0-\udeed\udef0-\udef4\udf00-\udf36\udf40-\udf43\udf50-\udf59\udf63-\udf77\udf7d-\udf8f]|\ud81b[\ude40-\ude7f\udf00-\udf4a\udf4f-\udf87\udf8f-\udf9f\udfe0-\udfe1\udfe3]|\ud81c[\udc00-\udfff]|\ud81d[\udc00-\udfff]|\ud81e[\udc00-\udfff]|\ud81f[\udc00-\udfff]|\ud820[\udc00-\udfff]|\ud821[\udc00-\udff7]|\ud822[\udc00-\udef2]|\ud82c[\udc00-\udd1e\udd50-\udd52\udd64-\udd67\udd70-\udefb]|\ud82f[\udc00-\udc6a\udc70-\udc7c\udc80-\udc88\udc90-\udc99\udc9d-\udc9e]|\ud834[\udd65-\udd69\udd6d-\udd72\udd7b-\udd82\udd85-\udd8b\uddaa-\uddad\ude42-\ude44]|\ud835[\udc00-\udc54\udc56-\udc9c\udc9e-\udc9f\udca2\udca5-\udca6\udca9-\udcac\udcae-\udcb9\udcbb\udcbd-\udcc3\udcc5-\udd05\udd07-\udd0a\udd0d-\udd14\udd16-\udd1c\udd1e-\udd39\udd3b-\udd3e\udd40-\udd44\udd46\udd4a-\udd50\udd52-\udea5\udea8-\udec0\udec2-\udeda\udedc-\udefa\udefc-\udf14\udf16-\udf34\udf36-\udf4e\udf50-\udf6e\udf70-\udf88\udf8a-\udfa8\udfaa-\udfc2\udfc4-\udfcb\udfce-\udfff]|\ud836[\ude00-\ude36\ude3b-\ude6c\ude75\ude84\ude9b-\ude9f\udea1-\udeaf]|\ud838[\udc00-\udc06\udc08-\udc18\udc1b-\udc21\udc23-\udc24\udc26-\udc2a\udd00-\udd2c\udd30-\udd3d\udd40-\udd49\udd4e\udec0-\udef9]|\ud83a[\udc00-\udcc4\udcd0-\udcd6\udd00-\udd4b\udd50-\udd59]|\ud83b[\ude00-\ude03\ude05-\ude1f\ude21-\ude22\ude24\ude27\ude29-\ude32\ude34-\ude37\ude39\ude3b\ude42\ude47\ude49\ude4b\ude4d-\ude4f\ude51-\ude52\ude54\ude57\ude59\ude5b\ude5d\ude5f\ude61-\ude62\ude64\ude67-\ude6a\ude6c-\ude72\ude74-\ude77\ude79-\ude7c\ude7e\ude80-\ude89\ude8b-\ude9b\udea1-\udea3\udea5-\udea9\udeab-\udebb]|\ud840[\udc00-\udfff]|\ud841[\udc00-\udfff]|\ud842[\udc00-\udfff]|\ud843[\udc00-\udfff]|\ud844[\udc00-\udfff]|\ud845[\udc00-\udfff]|\ud846[\udc00-\udfff]|\ud847[\udc00-\udfff]|\ud848[\udc00-\udfff]|\ud849[\udc00-\udfff]|\ud84a[\udc00-\udfff]|\ud84b[\udc00-\udfff]|\ud84c[\udc00-\udfff]|\ud84d[\udc00-\udfff]|\ud84e[\udc00-\udfff]|\ud84f[\udc00-\udfff]|\ud850[\udc00-\udfff]|\ud851[\udc00-\udfff]|\ud852[\udc00-\udfff]|\ud853[\udc00-\udfff]|\ud854[\udc00-\udfff]|\ud855[\udc00-\udfff]|\ud856[\udc00-\udfff]|\ud857[\udc00-\udfff]|\ud858[\udc00-\udfff]|\ud859[\udc00-\udfff]|\ud85a[\udc00-\udfff]|\ud85b[\udc00-\udfff]|\ud85c[\udc00-\udfff]|\ud85d[\udc00-\udfff]|\ud85e[\udc00-\udfff]|\ud85f[\udc00-\udfff]|\ud860[\udc00-\udfff]|\ud861[\udc00-\udfff]|\ud862[\udc00-\udfff]|\ud863[\udc00-\udfff]|\ud864[\udc00-\udfff]|\ud865[\udc00-\udfff]|\ud866[\udc00-\udfff]|\ud867[\udc00-\udfff]|\ud868[\udc00-\udfff]|\ud869[\udc00-\uded6\udf00-\udfff]|\ud86a[\udc00-\udfff]|\ud86b[\udc00-\udfff]|\ud86c[\udc00-\udfff]|\ud86d[\udc00-\udf34\udf40-\udfff]|\ud86e[\udc00-\udc1d\udc20-\udfff]|\ud86f[\udc00-\udfff]|\ud870[\udc00-\udfff]|\ud871[\udc00-\udfff]|\ud872[\udc00-\udfff]|\ud873[\udc00-\udea1\udeb0-\udfff]|\ud874[\udc00-\udfff]|\ud875[\udc00-\udfff]|\ud876[\udc00-\udfff]|\ud877[\udc00-\udfff]|\ud878[\udc00-\udfff]|\ud879[\udc00-\udfff]|\ud87a[\udc00-\udfe0]|\ud87e[\udc00-\ude1d]|\udb40[\udd00-\uddef])|[$_]|(\\u[0-9a-fA-F]{4}|\\u\{[0-9a-fA-F]{1,}\})|[\u200c\u200d])*>/, function () {
  yytext = yytext.slice(3, -1);
  validateUnicodeGroupName(yytext, this.getCurrentState());
  return 'NAMED_CAPTURE_GROUP';
}], [/^\(/, function () {
  return 'L_PAREN';
}], [/^\)/, function () {
  return 'R_PAREN';
}], [/^[*?+[^$]/, function () {
  return 'CHAR';
}], [/^\\\]/, function () {
  return 'ESC_CHAR';
}], [/^\]/, function () {
  this.popState();return 'R_BRACKET';
}], [/^\^/, function () {
  return 'BOS';
}], [/^\$/, function () {
  return 'EOS';
}], [/^\*/, function () {
  return 'STAR';
}], [/^\?/, function () {
  return 'Q_MARK';
}], [/^\+/, function () {
  return 'PLUS';
}], [/^\|/, function () {
  return 'BAR';
}], [/^\./, function () {
  return 'ANY';
}], [/^\//, function () {
  return 'SLASH';
}], [/^[^*?+\[()\\|]/, function () {
  return 'CHAR';
}], [/^\[\^/, function () {
  var s = this.getCurrentState();this.pushState(s === 'u' || s === 'xu' ? 'u_class' : 'class');return 'NEG_CLASS';
}], [/^\[/, function () {
  var s = this.getCurrentState();this.pushState(s === 'u' || s === 'xu' ? 'u_class' : 'class');return 'L_BRACKET';
}]];
var lexRulesByConditions = { "INITIAL": [8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 20, 22, 23, 24, 26, 27, 30, 31, 32, 33, 34, 35, 36, 37, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51], "u": [8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 26, 27, 30, 31, 32, 33, 34, 35, 36, 37, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51], "xu": [0, 1, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 30, 31, 32, 33, 34, 35, 36, 37, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51], "x": [0, 1, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 20, 22, 23, 24, 26, 27, 30, 31, 32, 33, 34, 35, 36, 37, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51], "u_class": [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51], "class": [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 20, 22, 23, 24, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51] };

var EOF_TOKEN = {
  type: EOF,
  value: ''
};

tokenizer = {
  initString: function initString(string) {
    this._string = string;
    this._cursor = 0;

    this._states = ['INITIAL'];
    this._tokensQueue = [];

    this._currentLine = 1;
    this._currentColumn = 0;
    this._currentLineBeginOffset = 0;

    /**
     * Matched token location data.
     */
    this._tokenStartOffset = 0;
    this._tokenEndOffset = 0;
    this._tokenStartLine = 1;
    this._tokenEndLine = 1;
    this._tokenStartColumn = 0;
    this._tokenEndColumn = 0;

    return this;
  },


  /**
   * Returns tokenizer states.
   */
  getStates: function getStates() {
    return this._states;
  },
  getCurrentState: function getCurrentState() {
    return this._states[this._states.length - 1];
  },
  pushState: function pushState(state) {
    this._states.push(state);
  },
  begin: function begin(state) {
    this.pushState(state);
  },
  popState: function popState() {
    if (this._states.length > 1) {
      return this._states.pop();
    }
    return this._states[0];
  },
  getNextToken: function getNextToken() {
    // Something was queued, return it.
    if (this._tokensQueue.length > 0) {
      return this.onToken(this._toToken(this._tokensQueue.shift()));
    }

    if (!this.hasMoreTokens()) {
      return this.onToken(EOF_TOKEN);
    }

    var string = this._string.slice(this._cursor);
    var lexRulesForState = lexRulesByConditions[this.getCurrentState()];

    for (var i = 0; i < lexRulesForState.length; i++) {
      var lexRuleIndex = lexRulesForState[i];
      var lexRule = lexRules[lexRuleIndex];

      var matched = this._match(string, lexRule[0]);

      // Manual handling of EOF token (the end of string). Return it
      // as `EOF` symbol.
      if (string === '' && matched === '') {
        this._cursor++;
      }

      if (matched !== null) {
        yytext = matched;
        yyleng = yytext.length;
        var token = lexRule[1].call(this);

        if (!token) {
          return this.getNextToken();
        }

        // If multiple tokens are returned, save them to return
        // on next `getNextToken` call.

        if (Array.isArray(token)) {
          var tokensToQueue = token.slice(1);
          token = token[0];
          if (tokensToQueue.length > 0) {
            var _tokensQueue;

            (_tokensQueue = this._tokensQueue).unshift.apply(_tokensQueue, _toConsumableArray(tokensToQueue));
          }
        }

        return this.onToken(this._toToken(token, yytext));
      }
    }

    if (this.isEOF()) {
      this._cursor++;
      return EOF_TOKEN;
    }

    this.throwUnexpectedToken(string[0], this._currentLine, this._currentColumn);
  },


  /**
   * Throws default "Unexpected token" exception, showing the actual
   * line from the source, pointing with the ^ marker to the bad token.
   * In addition, shows `line:column` location.
   */
  throwUnexpectedToken: function throwUnexpectedToken(symbol, line, column) {
    var lineSource = this._string.split('\n')[line - 1];
    var lineData = '';

    if (lineSource) {
      var pad = ' '.repeat(column);
      lineData = '\n\n' + lineSource + '\n' + pad + '^\n';
    }

    throw new SyntaxError(lineData + 'Unexpected token: "' + symbol + '" ' + ('at ' + line + ':' + column + '.'));
  },
  getCursor: function getCursor() {
    return this._cursor;
  },
  getCurrentLine: function getCurrentLine() {
    return this._currentLine;
  },
  getCurrentColumn: function getCurrentColumn() {
    return this._currentColumn;
  },
  _captureLocation: function _captureLocation(matched) {
    var nlRe = /\n/g;

    // Absolute offsets.
    this._tokenStartOffset = this._cursor;

    // Line-based locations, start.
    this._tokenStartLine = this._currentLine;
    this._tokenStartColumn = this._tokenStartOffset - this._currentLineBeginOffset;

    // Extract `\n` in the matched token.
    var nlMatch = void 0;
    while ((nlMatch = nlRe.exec(matched)) !== null) {
      this._currentLine++;
      this._currentLineBeginOffset = this._tokenStartOffset + nlMatch.index + 1;
    }

    this._tokenEndOffset = this._cursor + matched.length;

    // Line-based locations, end.
    this._tokenEndLine = this._currentLine;
    this._tokenEndColumn = this._currentColumn = this._tokenEndOffset - this._currentLineBeginOffset;
  },
  _toToken: function _toToken(tokenType) {
    var yytext = arguments.length > 1 && arguments[1] !== undefined ? arguments[1] : '';

    return {
      // Basic data.
      type: tokenType,
      value: yytext,

      // Location data.
      startOffset: this._tokenStartOffset,
      endOffset: this._tokenEndOffset,
      startLine: this._tokenStartLine,
      endLine: this._tokenEndLine,
      startColumn: this._tokenStartColumn,
      endColumn: this._tokenEndColumn
    };
  },
  isEOF: function isEOF() {
    return this._cursor === this._string.length;
  },
  hasMoreTokens: function hasMoreTokens() {
    return this._cursor <= this._string.length;
  },
  _match: function _match(string, regexp) {
    var matched = string.match(regexp);
    if (matched) {
      // Handle `\n` in the matched token to track line numbers.
      this._captureLocation(matched[0]);
      this._cursor += matched[0].length;
      return matched[0];
    }
    return null;
  },


  /**
   * Allows analyzing, and transforming token. Default implementation
   * just passes the token through.
   */
  onToken: function onToken(token) {
    return token;
  }
};

/**
 * Expose tokenizer so it can be accessed in semantic actions.
 */
yy.lexer = tokenizer;
yy.tokenizer = tokenizer;

/**
 * Global parsing options. Some options can be shadowed per
 * each `parse` call, if the optations are passed.
 *
 * Initalized to the `captureLocations` which is passed
 * from the generator. Other options can be added at runtime.
 */
yy.options = {
  captureLocations: true
};

/**
 * Parsing module.
 */
var yyparse = {
  /**
   * Sets global parsing options.
   */
  setOptions: function setOptions(options) {
    yy.options = options;
    return this;
  },


  /**
   * Returns parsing options.
   */
  getOptions: function getOptions() {
    return yy.options;
  },


  /**
   * Parses a string.
   */
  parse: function parse(string, parseOptions) {
    if (!tokenizer) {
      throw new Error('Tokenizer instance wasn\'t specified.');
    }

    tokenizer.initString(string);

    /**
     * If parse options are passed, override global parse options for
     * this call, and later restore global options.
     */
    var globalOptions = yy.options;
    if (parseOptions) {
      yy.options = Object.assign({}, yy.options, parseOptions);
    }

    /**
     * Allow callers to do setup work based on the
     * parsing string, and passed options.
     */
    yyparse.onParseBegin(string, tokenizer, yy.options);

    stack.length = 0;
    stack.push(0);

    var token = tokenizer.getNextToken();
    var shiftedToken = null;

    do {
      if (!token) {
        // Restore options.
        yy.options = globalOptions;
        unexpectedEndOfInput();
      }

      var state = stack[stack.length - 1];
      var column = tokens[token.type];

      if (!table[state].hasOwnProperty(column)) {
        yy.options = globalOptions;
        unexpectedToken(token);
      }

      var entry = table[state][column];

      // Shift action.
      if (entry[0] === 's') {
        var _loc2 = null;

        if (yy.options.captureLocations) {
          _loc2 = {
            startOffset: token.startOffset,
            endOffset: token.endOffset,
            startLine: token.startLine,
            endLine: token.endLine,
            startColumn: token.startColumn,
            endColumn: token.endColumn
          };
        }

        shiftedToken = this.onShift(token);

        stack.push({ symbol: tokens[shiftedToken.type], semanticValue: shiftedToken.value, loc: _loc2 }, Number(entry.slice(1)));

        token = tokenizer.getNextToken();
      }

      // Reduce action.
      else if (entry[0] === 'r') {
          var productionNumber = entry.slice(1);
          var production = productions[productionNumber];
          var hasSemanticAction = typeof production[2] === 'function';
          var semanticValueArgs = hasSemanticAction ? [] : null;

          var locationArgs = hasSemanticAction && yy.options.captureLocations ? [] : null;

          if (production[1] !== 0) {
            var rhsLength = production[1];
            while (rhsLength-- > 0) {
              stack.pop();
              var stackEntry = stack.pop();

              if (hasSemanticAction) {
                semanticValueArgs.unshift(stackEntry.semanticValue);

                if (locationArgs) {
                  locationArgs.unshift(stackEntry.loc);
                }
              }
            }
          }

          var reduceStackEntry = { symbol: production[0] };

          if (hasSemanticAction) {
            yytext = shiftedToken ? shiftedToken.value : null;
            yyleng = shiftedToken ? shiftedToken.value.length : null;

            var semanticActionArgs = locationArgs !== null ? semanticValueArgs.concat(locationArgs) : semanticValueArgs;

            production[2].apply(production, _toConsumableArray(semanticActionArgs));

            reduceStackEntry.semanticValue = __;

            if (locationArgs) {
              reduceStackEntry.loc = __loc;
            }
          }

          var nextState = stack[stack.length - 1];
          var symbolToReduceWith = production[0];

          stack.push(reduceStackEntry, table[nextState][symbolToReduceWith]);
        }

        // Accept.
        else if (entry === 'acc') {
            stack.pop();
            var parsed = stack.pop();

            if (stack.length !== 1 || stack[0] !== 0 || tokenizer.hasMoreTokens()) {
              // Restore options.
              yy.options = globalOptions;
              unexpectedToken(token);
            }

            if (parsed.hasOwnProperty('semanticValue')) {
              yy.options = globalOptions;
              yyparse.onParseEnd(parsed.semanticValue);
              return parsed.semanticValue;
            }

            yyparse.onParseEnd();

            // Restore options.
            yy.options = globalOptions;
            return true;
          }
    } while (tokenizer.hasMoreTokens() || stack.length > 1);
  },
  setTokenizer: function setTokenizer(customTokenizer) {
    tokenizer = customTokenizer;
    return yyparse;
  },
  getTokenizer: function getTokenizer() {
    return tokenizer;
  },
  onParseBegin: function onParseBegin(string, tokenizer, options) {},
  onParseEnd: function onParseEnd(parsed) {},


  /**
   * Allows analyzing, and transforming shifted token. Default implementation
   * just passes the token through.
   */
  onShift: function onShift(token) {
    return token;
  }
};

/**
 * Tracks capturing groups.
 */
var capturingGroupsCount = 0;

/**
 * Tracks named groups.
 */
var namedGroups = {};

/**
 * Parsing string.
 */
var parsingString = '';

yyparse.onParseBegin = function (string, lexer) {
  parsingString = string;
  capturingGroupsCount = 0;
  namedGroups = {};

  var lastSlash = string.lastIndexOf('/');
  var flags = string.slice(lastSlash);

  if (flags.includes('x') && flags.includes('u')) {
    lexer.pushState('xu');
  } else {
    if (flags.includes('x')) {
      lexer.pushState('x');
    }
    if (flags.includes('u')) {
      lexer.pushState('u');
    }
  }
};

/**
 * On shifting `(` remember its number to used on reduce.
 */
yyparse.onShift = function (token) {
  if (token.type === 'L_PAREN' || token.type === 'NAMED_CAPTURE_GROUP') {
    token.value = new String(token.value);
    token.value.groupNumber = ++capturingGroupsCount;
  }
  return token;
};

/**
 * Extracts ranges from the range string.
 */
function getRange(text) {
  var range = text.match(/\d+/g).map(Number);

  if (Number.isFinite(range[1]) && range[1] < range[0]) {
    throw new SyntaxError('Numbers out of order in ' + text + ' quantifier');
  }

  return range;
}

/**
 * Checks class range
 */
function checkClassRange(from, to) {
  if (from.kind === 'control' || to.kind === 'control' || !isNaN(from.codePoint) && !isNaN(to.codePoint) && from.codePoint > to.codePoint) {
    throw new SyntaxError('Range ' + from.value + '-' + to.value + ' out of order in character class');
  }
}

// ---------------------- Unicode property -------------------------------------------

var unicodeProperties = __webpack_require__(5912);

/**
 * Unicode property.
 */
function UnicodeProperty(matched, loc) {
  var negative = matched[1] === 'P';
  var separatorIdx = matched.indexOf('=');

  var name = matched.slice(3, separatorIdx !== -1 ? separatorIdx : -1);
  var value = void 0;

  // General_Category allows using only value as a shorthand.
  var isShorthand = separatorIdx === -1 && unicodeProperties.isGeneralCategoryValue(name);

  // Binary propery name.
  var isBinaryProperty = separatorIdx === -1 && unicodeProperties.isBinaryPropertyName(name);

  if (isShorthand) {
    value = name;
    name = 'General_Category';
  } else if (isBinaryProperty) {
    value = name;
  } else {
    if (!unicodeProperties.isValidName(name)) {
      throw new SyntaxError('Invalid unicode property name: ' + name + '.');
    }

    value = matched.slice(separatorIdx + 1, -1);

    if (!unicodeProperties.isValidValue(name, value)) {
      throw new SyntaxError('Invalid ' + name + ' unicode property value: ' + value + '.');
    }
  }

  return Node({
    type: 'UnicodeProperty',
    name: name,
    value: value,
    negative: negative,
    shorthand: isShorthand,
    binary: isBinaryProperty,
    canonicalName: unicodeProperties.getCanonicalName(name) || name,
    canonicalValue: unicodeProperties.getCanonicalValue(value) || value
  }, loc);
}

// ----------------------------------------------------------------------------------


/**
 * Creates a character node.
 */
function Char(value, kind, loc) {
  var symbol = void 0;
  var codePoint = void 0;

  switch (kind) {
    case 'decimal':
      {
        codePoint = Number(value.slice(1));
        symbol = String.fromCodePoint(codePoint);
        break;
      }
    case 'oct':
      {
        codePoint = parseInt(value.slice(1), 8);
        symbol = String.fromCodePoint(codePoint);
        break;
      }
    case 'hex':
    case 'unicode':
      {
        if (value.lastIndexOf('\\u') > 0) {
          var _value$split$slice = value.split('\\u').slice(1),
              _value$split$slice2 = _slicedToArray(_value$split$slice, 2),
              lead = _value$split$slice2[0],
              trail = _value$split$slice2[1];

          lead = parseInt(lead, 16);
          trail = parseInt(trail, 16);
          codePoint = (lead - 0xd800) * 0x400 + (trail - 0xdc00) + 0x10000;

          symbol = String.fromCodePoint(codePoint);
        } else {
          var hex = value.slice(2).replace('{', '');
          codePoint = parseInt(hex, 16);
          if (codePoint > 0x10ffff) {
            throw new SyntaxError('Bad character escape sequence: ' + value);
          }

          symbol = String.fromCodePoint(codePoint);
        }
        break;
      }
    case 'meta':
      {
        switch (value) {
          case '\\t':
            symbol = '\t';
            codePoint = symbol.codePointAt(0);
            break;
          case '\\n':
            symbol = '\n';
            codePoint = symbol.codePointAt(0);
            break;
          case '\\r':
            symbol = '\r';
            codePoint = symbol.codePointAt(0);
            break;
          case '\\v':
            symbol = '\v';
            codePoint = symbol.codePointAt(0);
            break;
          case '\\f':
            symbol = '\f';
            codePoint = symbol.codePointAt(0);
            break;
          case '\\b':
            symbol = '\b';
            codePoint = symbol.codePointAt(0);
          case '\\0':
            symbol = '\0';
            codePoint = 0;
          case '.':
            symbol = '.';
            codePoint = NaN;
            break;
          default:
            codePoint = NaN;
        }
        break;
      }
    case 'simple':
      {
        symbol = value;
        codePoint = symbol.codePointAt(0);
        break;
      }
  }

  return Node({
    type: 'Char',
    value: value,
    kind: kind,
    symbol: symbol,
    codePoint: codePoint
  }, loc);
}

/**
 * Valid flags per current ECMAScript spec and
 * stage 3+ proposals.
 */
var validFlags = 'gimsuxy';

/**
 * Checks the flags are valid, and that
 * we don't duplicate flags.
 */
function checkFlags(flags) {
  var seen = new Set();

  var _iteratorNormalCompletion = true;
  var _didIteratorError = false;
  var _iteratorError = undefined;

  try {
    for (var _iterator = flags[Symbol.iterator](), _step; !(_iteratorNormalCompletion = (_step = _iterator.next()).done); _iteratorNormalCompletion = true) {
      var flag = _step.value;

      if (seen.has(flag) || !validFlags.includes(flag)) {
        throw new SyntaxError('Invalid flags: ' + flags);
      }
      seen.add(flag);
    }
  } catch (err) {
    _didIteratorError = true;
    _iteratorError = err;
  } finally {
    try {
      if (!_iteratorNormalCompletion && _iterator.return) {
        _iterator.return();
      }
    } finally {
      if (_didIteratorError) {
        throw _iteratorError;
      }
    }
  }

  return flags.split('').sort().join('');
}

/**
 * Parses patterns like \1, \2, etc. either as a backreference
 * to a group, or a deciaml char code.
 */
function GroupRefOrDecChar(text, textLoc) {
  var reference = Number(text.slice(1));

  if (reference > 0 && reference <= capturingGroupsCount) {
    return Node({
      type: 'Backreference',
      kind: 'number',
      number: reference,
      reference: reference
    }, textLoc);
  }

  return Char(text, 'decimal', textLoc);
}

/**
 * Unicode names.
 */
var uReStart = /^\\u[0-9a-fA-F]{4}/; // only matches start of string
var ucpReStart = /^\\u\{[0-9a-fA-F]{1,}\}/; // only matches start of string
var ucpReAnywhere = /\\u\{[0-9a-fA-F]{1,}\}/; // matches anywhere in string

/**
 * Validates Unicode group name.
 */
function validateUnicodeGroupName(name, state) {
  var isUnicodeName = ucpReAnywhere.test(name);
  var isUnicodeState = state === 'u' || state === 'xu' || state === 'u_class';

  if (isUnicodeName && !isUnicodeState) {
    throw new SyntaxError('invalid group Unicode name "' + name + '", use `u` flag.');
  }

  return name;
}

// Matches the following production: https://tc39.es/ecma262/#prod-RegExpUnicodeEscapeSequence
//
//  RegExpUnicodeEscapeSequence ::
//    `u` LeadSurrogate `\u` TrailSurrogate   # as 'leadSurrogate', 'trailSurrogate'
//    `u` LeadSurrogate                       # as 'leadSurrogateOnly'
//    `u` TrailSurrogate                      # as 'trailSurrogateOnly'
//    `u` NonSurrogate                        # as 'nonSurrogate'
//    `u` `{` CodePoint `}`                   # as 'codePoint'
//
//  LeadSurrogate ::
//    Hex4Digits but only if the SV of Hex4Digits is in the inclusive range 0xD800 to 0xDBFF        # [dD][89aAbB][0-9a-fA-F]{2}
//
//  TrailSurrogate ::
//    Hex4Digits but only if the SV of Hex4Digits is in the inclusive range 0xDC00 to 0xDFFF        # [dD][c-fC-F][0-9a-fA-F]{2}
//
//  NonSurrogate ::
//    Hex4Digits but only if the SV of Hex4Digits is not in the inclusive range 0xD800 to 0xDFFF    # [0-9a-ce-fA-CE-F][0-9a-fA-F]{3}|[dD][0-7][0-9a-fA-F]{2}
//
//  CodePoint ::
//    HexDigits but only if MV of HexDigits ≤ 0x10FFFF                                              # 0*(?:[0-9a-fA-F]{1,5}|10[0-9a-fA-F]{4})
//
var uidRe = /\\u(?:([dD][89aAbB][0-9a-fA-F]{2})\\u([dD][c-fC-F][0-9a-fA-F]{2})|([dD][89aAbB][0-9a-fA-F]{2})|([dD][c-fC-F][0-9a-fA-F]{2})|([0-9a-ce-fA-CE-F][0-9a-fA-F]{3}|[dD][0-7][0-9a-fA-F]{2})|\{(0*(?:[0-9a-fA-F]{1,5}|10[0-9a-fA-F]{4}))\})/;

function decodeUnicodeGroupName(name) {
  return name.replace(new RegExp(uidRe, 'g'), function (_, leadSurrogate, trailSurrogate, leadSurrogateOnly, trailSurrogateOnly, nonSurrogate, codePoint) {
    if (leadSurrogate) {
      return String.fromCodePoint(parseInt(leadSurrogate, 16), parseInt(trailSurrogate, 16));
    }
    if (leadSurrogateOnly) {
      return String.fromCodePoint(parseInt(leadSurrogateOnly, 16));
    }
    if (trailSurrogateOnly) {
      // TODO: Per the spec: https://tc39.es/ecma262/#prod-RegExpUnicodeEscapeSequence
      // > Each `\u` TrailSurrogate for which the choice of associated `u` LeadSurrogate is ambiguous shall be associated with the nearest possible `u` LeadSurrogate that would otherwise have no corresponding `\u` TrailSurrogate.
      return String.fromCodePoint(parseInt(trailSurrogateOnly, 16));
    }
    if (nonSurrogate) {
      return String.fromCodePoint(parseInt(nonSurrogate, 16));
    }
    if (codePoint) {
      return String.fromCodePoint(parseInt(codePoint, 16));
    }
    return _;
  });
}

/**
 * Extracts from `\k<foo>` pattern either a backreference
 * to a named capturing group (if it presents), or parses it
 * as a list of char: `\k`, `<`, `f`, etc.
 */
function NamedGroupRefOrChars(text, textLoc) {
  var referenceRaw = text.slice(3, -1);
  var reference = decodeUnicodeGroupName(referenceRaw);

  if (namedGroups.hasOwnProperty(reference)) {
    return Node({
      type: 'Backreference',
      kind: 'name',
      number: namedGroups[reference],
      reference: reference,
      referenceRaw: referenceRaw
    }, textLoc);
  }

  // Else `\k<foo>` should be parsed as a list of `Char`s.
  // This is really a 0.01% edge case, but we should handle it.

  var startOffset = null;
  var startLine = null;
  var endLine = null;
  var startColumn = null;

  if (textLoc) {
    startOffset = textLoc.startOffset;
    startLine = textLoc.startLine;
    endLine = textLoc.endLine;
    startColumn = textLoc.startColumn;
  }

  var charRe = /^[\w$<>]/;
  var loc = void 0;

  var chars = [
  // Init to first \k, taking 2 symbols.
  Char(text.slice(1, 2), 'simple', startOffset ? {
    startLine: startLine,
    endLine: endLine,
    startColumn: startColumn,
    startOffset: startOffset,
    endOffset: startOffset += 2,
    endColumn: startColumn += 2
  } : null)];

  // For \k
  chars[0].escaped = true;

  // Other symbols.
  text = text.slice(2);

  while (text.length > 0) {
    var matched = null;

    // Unicode, \u003B or \u{003B}
    if ((matched = text.match(uReStart)) || (matched = text.match(ucpReStart))) {
      if (startOffset) {
        loc = {
          startLine: startLine,
          endLine: endLine,
          startColumn: startColumn,
          startOffset: startOffset,
          endOffset: startOffset += matched[0].length,
          endColumn: startColumn += matched[0].length
        };
      }
      chars.push(Char(matched[0], 'unicode', loc));
      text = text.slice(matched[0].length);
    }

    // Simple char.
    else if (matched = text.match(charRe)) {
        if (startOffset) {
          loc = {
            startLine: startLine,
            endLine: endLine,
            startColumn: startColumn,
            startOffset: startOffset,
            endOffset: ++startOffset,
            endColumn: ++startColumn
          };
        }
        chars.push(Char(matched[0], 'simple', loc));
        text = text.slice(1);
      }
  }

  return chars;
}

/**
 * Creates an AST node with a location.
 */
function Node(node, loc) {
  if (yy.options.captureLocations) {
    node.loc = {
      source: parsingString.slice(loc.startOffset, loc.endOffset),
      start: {
        line: loc.startLine,
        column: loc.startColumn,
        offset: loc.startOffset
      },
      end: {
        line: loc.endLine,
        column: loc.endColumn,
        offset: loc.endOffset
      }
    };
  }
  return node;
}

/**
 * Creates location node.
 */
function loc(start, end) {
  if (!yy.options.captureLocations) {
    return null;
  }

  return {
    startOffset: start.startOffset,
    endOffset: end.endOffset,
    startLine: start.startLine,
    endLine: end.endLine,
    startColumn: start.startColumn,
    endColumn: end.endColumn
  };
}

function unexpectedToken(token) {
  if (token.type === EOF) {
    unexpectedEndOfInput();
  }

  tokenizer.throwUnexpectedToken(token.value, token.startLine, token.startColumn);
}

function unexpectedEndOfInput() {
  parseError('Unexpected end of input.');
}

function parseError(message) {
  throw new SyntaxError(message);
}

module.exports = yyparse;

/***/ }),

/***/ 36545:
/***/ (function(module, __unused_webpack_exports, __webpack_require__) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



var regexpTreeParser = __webpack_require__(81843);

/**
 * Original parse function.
 */
var generatedParseFn = regexpTreeParser.parse.bind(regexpTreeParser);

/**
 * Parses a regular expression.
 *
 * Override original `regexpTreeParser.parse` to convert a value to a string,
 * since in regexp-tree we may pass strings, and RegExp instance.
 */
regexpTreeParser.parse = function (regexp, options) {
  return generatedParseFn('' + regexp, options);
};

// By default do not capture locations; callers may override.
regexpTreeParser.setOptions({ captureLocations: false });

module.exports = regexpTreeParser;

/***/ }),

/***/ 5912:
/***/ (function(module) {

"use strict";


/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */

var NON_BINARY_PROP_NAMES_TO_ALIASES = {
  General_Category: 'gc',
  Script: 'sc',
  Script_Extensions: 'scx'
};

var NON_BINARY_ALIASES_TO_PROP_NAMES = inverseMap(NON_BINARY_PROP_NAMES_TO_ALIASES);

var BINARY_PROP_NAMES_TO_ALIASES = {
  ASCII: 'ASCII',
  ASCII_Hex_Digit: 'AHex',
  Alphabetic: 'Alpha',
  Any: 'Any',
  Assigned: 'Assigned',
  Bidi_Control: 'Bidi_C',
  Bidi_Mirrored: 'Bidi_M',
  Case_Ignorable: 'CI',
  Cased: 'Cased',
  Changes_When_Casefolded: 'CWCF',
  Changes_When_Casemapped: 'CWCM',
  Changes_When_Lowercased: 'CWL',
  Changes_When_NFKC_Casefolded: 'CWKCF',
  Changes_When_Titlecased: 'CWT',
  Changes_When_Uppercased: 'CWU',
  Dash: 'Dash',
  Default_Ignorable_Code_Point: 'DI',
  Deprecated: 'Dep',
  Diacritic: 'Dia',
  Emoji: 'Emoji',
  Emoji_Component: 'Emoji_Component',
  Emoji_Modifier: 'Emoji_Modifier',
  Emoji_Modifier_Base: 'Emoji_Modifier_Base',
  Emoji_Presentation: 'Emoji_Presentation',
  Extended_Pictographic: 'Extended_Pictographic',
  Extender: 'Ext',
  Grapheme_Base: 'Gr_Base',
  Grapheme_Extend: 'Gr_Ext',
  Hex_Digit: 'Hex',
  IDS_Binary_Operator: 'IDSB',
  IDS_Trinary_Operator: 'IDST',
  ID_Continue: 'IDC',
  ID_Start: 'IDS',
  Ideographic: 'Ideo',
  Join_Control: 'Join_C',
  Logical_Order_Exception: 'LOE',
  Lowercase: 'Lower',
  Math: 'Math',
  Noncharacter_Code_Point: 'NChar',
  Pattern_Syntax: 'Pat_Syn',
  Pattern_White_Space: 'Pat_WS',
  Quotation_Mark: 'QMark',
  Radical: 'Radical',
  Regional_Indicator: 'RI',
  Sentence_Terminal: 'STerm',
  Soft_Dotted: 'SD',
  Terminal_Punctuation: 'Term',
  Unified_Ideograph: 'UIdeo',
  Uppercase: 'Upper',
  Variation_Selector: 'VS',
  White_Space: 'space',
  XID_Continue: 'XIDC',
  XID_Start: 'XIDS'
};

var BINARY_ALIASES_TO_PROP_NAMES = inverseMap(BINARY_PROP_NAMES_TO_ALIASES);

var GENERAL_CATEGORY_VALUE_TO_ALIASES = {
  Cased_Letter: 'LC',
  Close_Punctuation: 'Pe',
  Connector_Punctuation: 'Pc',
  Control: ['Cc', 'cntrl'],
  Currency_Symbol: 'Sc',
  Dash_Punctuation: 'Pd',
  Decimal_Number: ['Nd', 'digit'],
  Enclosing_Mark: 'Me',
  Final_Punctuation: 'Pf',
  Format: 'Cf',
  Initial_Punctuation: 'Pi',
  Letter: 'L',
  Letter_Number: 'Nl',
  Line_Separator: 'Zl',
  Lowercase_Letter: 'Ll',
  Mark: ['M', 'Combining_Mark'],
  Math_Symbol: 'Sm',
  Modifier_Letter: 'Lm',
  Modifier_Symbol: 'Sk',
  Nonspacing_Mark: 'Mn',
  Number: 'N',
  Open_Punctuation: 'Ps',
  Other: 'C',
  Other_Letter: 'Lo',
  Other_Number: 'No',
  Other_Punctuation: 'Po',
  Other_Symbol: 'So',
  Paragraph_Separator: 'Zp',
  Private_Use: 'Co',
  Punctuation: ['P', 'punct'],
  Separator: 'Z',
  Space_Separator: 'Zs',
  Spacing_Mark: 'Mc',
  Surrogate: 'Cs',
  Symbol: 'S',
  Titlecase_Letter: 'Lt',
  Unassigned: 'Cn',
  Uppercase_Letter: 'Lu'
};

var GENERAL_CATEGORY_VALUE_ALIASES_TO_VALUES = inverseMap(GENERAL_CATEGORY_VALUE_TO_ALIASES);

var SCRIPT_VALUE_TO_ALIASES = {
  Adlam: 'Adlm',
  Ahom: 'Ahom',
  Anatolian_Hieroglyphs: 'Hluw',
  Arabic: 'Arab',
  Armenian: 'Armn',
  Avestan: 'Avst',
  Balinese: 'Bali',
  Bamum: 'Bamu',
  Bassa_Vah: 'Bass',
  Batak: 'Batk',
  Bengali: 'Beng',
  Bhaiksuki: 'Bhks',
  Bopomofo: 'Bopo',
  Brahmi: 'Brah',
  Braille: 'Brai',
  Buginese: 'Bugi',
  Buhid: 'Buhd',
  Canadian_Aboriginal: 'Cans',
  Carian: 'Cari',
  Caucasian_Albanian: 'Aghb',
  Chakma: 'Cakm',
  Cham: 'Cham',
  Cherokee: 'Cher',
  Common: 'Zyyy',
  Coptic: ['Copt', 'Qaac'],
  Cuneiform: 'Xsux',
  Cypriot: 'Cprt',
  Cyrillic: 'Cyrl',
  Deseret: 'Dsrt',
  Devanagari: 'Deva',
  Dogra: 'Dogr',
  Duployan: 'Dupl',
  Egyptian_Hieroglyphs: 'Egyp',
  Elbasan: 'Elba',
  Ethiopic: 'Ethi',
  Georgian: 'Geor',
  Glagolitic: 'Glag',
  Gothic: 'Goth',
  Grantha: 'Gran',
  Greek: 'Grek',
  Gujarati: 'Gujr',
  Gunjala_Gondi: 'Gong',
  Gurmukhi: 'Guru',
  Han: 'Hani',
  Hangul: 'Hang',
  Hanifi_Rohingya: 'Rohg',
  Hanunoo: 'Hano',
  Hatran: 'Hatr',
  Hebrew: 'Hebr',
  Hiragana: 'Hira',
  Imperial_Aramaic: 'Armi',
  Inherited: ['Zinh', 'Qaai'],
  Inscriptional_Pahlavi: 'Phli',
  Inscriptional_Parthian: 'Prti',
  Javanese: 'Java',
  Kaithi: 'Kthi',
  Kannada: 'Knda',
  Katakana: 'Kana',
  Kayah_Li: 'Kali',
  Kharoshthi: 'Khar',
  Khmer: 'Khmr',
  Khojki: 'Khoj',
  Khudawadi: 'Sind',
  Lao: 'Laoo',
  Latin: 'Latn',
  Lepcha: 'Lepc',
  Limbu: 'Limb',
  Linear_A: 'Lina',
  Linear_B: 'Linb',
  Lisu: 'Lisu',
  Lycian: 'Lyci',
  Lydian: 'Lydi',
  Mahajani: 'Mahj',
  Makasar: 'Maka',
  Malayalam: 'Mlym',
  Mandaic: 'Mand',
  Manichaean: 'Mani',
  Marchen: 'Marc',
  Medefaidrin: 'Medf',
  Masaram_Gondi: 'Gonm',
  Meetei_Mayek: 'Mtei',
  Mende_Kikakui: 'Mend',
  Meroitic_Cursive: 'Merc',
  Meroitic_Hieroglyphs: 'Mero',
  Miao: 'Plrd',
  Modi: 'Modi',
  Mongolian: 'Mong',
  Mro: 'Mroo',
  Multani: 'Mult',
  Myanmar: 'Mymr',
  Nabataean: 'Nbat',
  New_Tai_Lue: 'Talu',
  Newa: 'Newa',
  Nko: 'Nkoo',
  Nushu: 'Nshu',
  Ogham: 'Ogam',
  Ol_Chiki: 'Olck',
  Old_Hungarian: 'Hung',
  Old_Italic: 'Ital',
  Old_North_Arabian: 'Narb',
  Old_Permic: 'Perm',
  Old_Persian: 'Xpeo',
  Old_Sogdian: 'Sogo',
  Old_South_Arabian: 'Sarb',
  Old_Turkic: 'Orkh',
  Oriya: 'Orya',
  Osage: 'Osge',
  Osmanya: 'Osma',
  Pahawh_Hmong: 'Hmng',
  Palmyrene: 'Palm',
  Pau_Cin_Hau: 'Pauc',
  Phags_Pa: 'Phag',
  Phoenician: 'Phnx',
  Psalter_Pahlavi: 'Phlp',
  Rejang: 'Rjng',
  Runic: 'Runr',
  Samaritan: 'Samr',
  Saurashtra: 'Saur',
  Sharada: 'Shrd',
  Shavian: 'Shaw',
  Siddham: 'Sidd',
  SignWriting: 'Sgnw',
  Sinhala: 'Sinh',
  Sogdian: 'Sogd',
  Sora_Sompeng: 'Sora',
  Soyombo: 'Soyo',
  Sundanese: 'Sund',
  Syloti_Nagri: 'Sylo',
  Syriac: 'Syrc',
  Tagalog: 'Tglg',
  Tagbanwa: 'Tagb',
  Tai_Le: 'Tale',
  Tai_Tham: 'Lana',
  Tai_Viet: 'Tavt',
  Takri: 'Takr',
  Tamil: 'Taml',
  Tangut: 'Tang',
  Telugu: 'Telu',
  Thaana: 'Thaa',
  Thai: 'Thai',
  Tibetan: 'Tibt',
  Tifinagh: 'Tfng',
  Tirhuta: 'Tirh',
  Ugaritic: 'Ugar',
  Vai: 'Vaii',
  Warang_Citi: 'Wara',
  Yi: 'Yiii',
  Zanabazar_Square: 'Zanb'
};

var SCRIPT_VALUE_ALIASES_TO_VALUE = inverseMap(SCRIPT_VALUE_TO_ALIASES);

function inverseMap(data) {
  var inverse = {};

  for (var name in data) {
    if (!data.hasOwnProperty(name)) {
      continue;
    }
    var value = data[name];
    if (Array.isArray(value)) {
      for (var i = 0; i < value.length; i++) {
        inverse[value[i]] = name;
      }
    } else {
      inverse[value] = name;
    }
  }

  return inverse;
}

function isValidName(name) {
  return NON_BINARY_PROP_NAMES_TO_ALIASES.hasOwnProperty(name) || NON_BINARY_ALIASES_TO_PROP_NAMES.hasOwnProperty(name) || BINARY_PROP_NAMES_TO_ALIASES.hasOwnProperty(name) || BINARY_ALIASES_TO_PROP_NAMES.hasOwnProperty(name);
}

function isValidValue(name, value) {
  if (isGeneralCategoryName(name)) {
    return isGeneralCategoryValue(value);
  }

  if (isScriptCategoryName(name)) {
    return isScriptCategoryValue(value);
  }

  return false;
}

function isAlias(name) {
  return NON_BINARY_ALIASES_TO_PROP_NAMES.hasOwnProperty(name) || BINARY_ALIASES_TO_PROP_NAMES.hasOwnProperty(name);
}

function isGeneralCategoryName(name) {
  return name === 'General_Category' || name == 'gc';
}

function isScriptCategoryName(name) {
  return name === 'Script' || name === 'Script_Extensions' || name === 'sc' || name === 'scx';
}

function isGeneralCategoryValue(value) {
  return GENERAL_CATEGORY_VALUE_TO_ALIASES.hasOwnProperty(value) || GENERAL_CATEGORY_VALUE_ALIASES_TO_VALUES.hasOwnProperty(value);
}

function isScriptCategoryValue(value) {
  return SCRIPT_VALUE_TO_ALIASES.hasOwnProperty(value) || SCRIPT_VALUE_ALIASES_TO_VALUE.hasOwnProperty(value);
}

function isBinaryPropertyName(name) {
  return BINARY_PROP_NAMES_TO_ALIASES.hasOwnProperty(name) || BINARY_ALIASES_TO_PROP_NAMES.hasOwnProperty(name);
}

function getCanonicalName(name) {
  if (NON_BINARY_ALIASES_TO_PROP_NAMES.hasOwnProperty(name)) {
    return NON_BINARY_ALIASES_TO_PROP_NAMES[name];
  }

  if (BINARY_ALIASES_TO_PROP_NAMES.hasOwnProperty(name)) {
    return BINARY_ALIASES_TO_PROP_NAMES[name];
  }

  return null;
}

function getCanonicalValue(value) {
  if (GENERAL_CATEGORY_VALUE_ALIASES_TO_VALUES.hasOwnProperty(value)) {
    return GENERAL_CATEGORY_VALUE_ALIASES_TO_VALUES[value];
  }

  if (SCRIPT_VALUE_ALIASES_TO_VALUE.hasOwnProperty(value)) {
    return SCRIPT_VALUE_ALIASES_TO_VALUE[value];
  }

  if (BINARY_ALIASES_TO_PROP_NAMES.hasOwnProperty(value)) {
    return BINARY_ALIASES_TO_PROP_NAMES[value];
  }

  return null;
}

module.exports = {
  isAlias: isAlias,
  isValidName: isValidName,
  isValidValue: isValidValue,
  isGeneralCategoryValue: isGeneralCategoryValue,
  isScriptCategoryValue: isScriptCategoryValue,
  isBinaryPropertyName: isBinaryPropertyName,
  getCanonicalName: getCanonicalName,
  getCanonicalValue: getCanonicalValue,

  NON_BINARY_PROP_NAMES_TO_ALIASES: NON_BINARY_PROP_NAMES_TO_ALIASES,
  NON_BINARY_ALIASES_TO_PROP_NAMES: NON_BINARY_ALIASES_TO_PROP_NAMES,

  BINARY_PROP_NAMES_TO_ALIASES: BINARY_PROP_NAMES_TO_ALIASES,
  BINARY_ALIASES_TO_PROP_NAMES: BINARY_ALIASES_TO_PROP_NAMES,

  GENERAL_CATEGORY_VALUE_TO_ALIASES: GENERAL_CATEGORY_VALUE_TO_ALIASES,
  GENERAL_CATEGORY_VALUE_ALIASES_TO_VALUES: GENERAL_CATEGORY_VALUE_ALIASES_TO_VALUES,

  SCRIPT_VALUE_TO_ALIASES: SCRIPT_VALUE_TO_ALIASES,
  SCRIPT_VALUE_ALIASES_TO_VALUE: SCRIPT_VALUE_ALIASES_TO_VALUE
};

/***/ }),

/***/ 37873:
/***/ (function(module, __unused_webpack_exports, __webpack_require__) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



var compatTranspiler = __webpack_require__(82279);
var generator = __webpack_require__(8639);
var optimizer = __webpack_require__(63309);
var parser = __webpack_require__(36545);
var _transform = __webpack_require__(79634);
var _traverse = __webpack_require__(47604);
var fa = __webpack_require__(71113);

var _require = __webpack_require__(72792),
    RegExpTree = _require.RegExpTree;

/**
 * An API object for RegExp processing (parsing/transform/generation).
 */


var regexpTree = {
  /**
   * Parser module exposed.
   */
  parser: parser,

  /**
   * Expose finite-automaton module.
   */
  fa: fa,

  /**
   * `TransformResult` exposed.
   */
  TransformResult: _transform.TransformResult,

  /**
   * Parses a regexp string, producing an AST.
   *
   * @param string regexp
   *
   *   a regular expression in different formats: string, AST, RegExp.
   *
   * @param Object options
   *
   *   parsing options for this parse call. Default are:
   *
   *     - captureLocations: boolean
   *     - any other custom options
   *
   * @return Object AST
   */
  parse: function parse(regexp, options) {
    return parser.parse('' + regexp, options);
  },


  /**
   * Traverses a RegExp AST.
   *
   * @param Object ast
   * @param Object | Array<Object> handlers
   *
   * Each `handler` is an object containing handler function for needed
   * node types. Example:
   *
   *   regexpTree.traverse(ast, {
   *     onChar(node) {
   *       ...
   *     },
   *   });
   *
   * The value for a node type may also be an object with functions pre and post.
   * This enables more context-aware analyses, e.g. measuring star height.
   */
  traverse: function traverse(ast, handlers, options) {
    return _traverse.traverse(ast, handlers, options);
  },


  /**
   * Transforms a regular expression.
   *
   * A regexp can be passed in different formats (string, regexp or AST),
   * applying a set of transformations. It is a convenient wrapper
   * on top of "parse-traverse-generate" tool chain.
   *
   * @param string | AST | RegExp regexp - a regular expression;
   * @param Object | Array<Object> handlers - a list of handlers.
   *
   * @return TransformResult - a transformation result.
   */
  transform: function transform(regexp, handlers) {
    return _transform.transform(regexp, handlers);
  },


  /**
   * Generates a RegExp string from an AST.
   *
   * @param Object ast
   *
   * Invariant:
   *
   *   regexpTree.generate(regexpTree.parse('/[a-z]+/i')); // '/[a-z]+/i'
   */
  generate: function generate(ast) {
    return generator.generate(ast);
  },


  /**
   * Creates a RegExp object from a regexp string.
   *
   * @param string regexp
   */
  toRegExp: function toRegExp(regexp) {
    var compat = this.compatTranspile(regexp);
    return new RegExp(compat.getSource(), compat.getFlags());
  },


  /**
   * Optimizes a regular expression by replacing some
   * sub-expressions with their idiomatic patterns.
   *
   * @param string regexp
   *
   * @return TransformResult object
   */
  optimize: function optimize(regexp, whitelist) {
    var _ref = arguments.length > 2 && arguments[2] !== undefined ? arguments[2] : {},
        blacklist = _ref.blacklist;

    return optimizer.optimize(regexp, { whitelist: whitelist, blacklist: blacklist });
  },


  /**
   * Translates a regular expression in new syntax or in new format
   * into equivalent expressions in old syntax.
   *
   * @param string regexp
   *
   * @return TransformResult object
   */
  compatTranspile: function compatTranspile(regexp, whitelist) {
    return compatTranspiler.transform(regexp, whitelist);
  },


  /**
   * Executes a regular expression on a string.
   *
   * @param RegExp|string re - a regular expression.
   * @param string string - a testing string.
   */
  exec: function exec(re, string) {
    if (typeof re === 'string') {
      var compat = this.compatTranspile(re);
      var extra = compat.getExtra();

      if (extra.namedCapturingGroups) {
        re = new RegExpTree(compat.toRegExp(), {
          flags: compat.getFlags(),
          source: compat.getSource(),
          groups: extra.namedCapturingGroups
        });
      } else {
        re = compat.toRegExp();
      }
    }

    return re.exec(string);
  }
};

module.exports = regexpTree;

/***/ }),

/***/ 79634:
/***/ (function(module, __unused_webpack_exports, __webpack_require__) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



var _createClass = function () { function defineProperties(target, props) { for (var i = 0; i < props.length; i++) { var descriptor = props[i]; descriptor.enumerable = descriptor.enumerable || false; descriptor.configurable = true; if ("value" in descriptor) descriptor.writable = true; Object.defineProperty(target, descriptor.key, descriptor); } } return function (Constructor, protoProps, staticProps) { if (protoProps) defineProperties(Constructor.prototype, protoProps); if (staticProps) defineProperties(Constructor, staticProps); return Constructor; }; }();

function _classCallCheck(instance, Constructor) { if (!(instance instanceof Constructor)) { throw new TypeError("Cannot call a class as a function"); } }

var generator = __webpack_require__(8639);
var parser = __webpack_require__(36545);
var traverse = __webpack_require__(47604);

/**
 * Transform result.
 */

var TransformResult = function () {
  /**
   * Initializes a transform result for an AST.
   *
   * @param Object ast - an AST node
   * @param mixed extra - any extra data a transform may return
   */
  function TransformResult(ast) {
    var extra = arguments.length > 1 && arguments[1] !== undefined ? arguments[1] : null;

    _classCallCheck(this, TransformResult);

    this._ast = ast;
    this._source = null;
    this._string = null;
    this._regexp = null;
    this._extra = extra;
  }

  _createClass(TransformResult, [{
    key: 'getAST',
    value: function getAST() {
      return this._ast;
    }
  }, {
    key: 'setExtra',
    value: function setExtra(extra) {
      this._extra = extra;
    }
  }, {
    key: 'getExtra',
    value: function getExtra() {
      return this._extra;
    }
  }, {
    key: 'toRegExp',
    value: function toRegExp() {
      if (!this._regexp) {
        this._regexp = new RegExp(this.getSource(), this._ast.flags);
      }
      return this._regexp;
    }
  }, {
    key: 'getSource',
    value: function getSource() {
      if (!this._source) {
        this._source = generator.generate(this._ast.body);
      }
      return this._source;
    }
  }, {
    key: 'getFlags',
    value: function getFlags() {
      return this._ast.flags;
    }
  }, {
    key: 'toString',
    value: function toString() {
      if (!this._string) {
        this._string = generator.generate(this._ast);
      }
      return this._string;
    }
  }]);

  return TransformResult;
}();

module.exports = {
  /**
   * Expose `TransformResult`.
   */
  TransformResult: TransformResult,

  /**
   * Transforms a regular expression applying a set of
   * transformation handlers.
   *
   * @param string | AST | RegExp:
   *
   *   a regular expression in different representations: a string,
   *   a RegExp object, or an AST.
   *
   * @param Object | Array<Object>:
   *
   *   a handler (or a list of handlers) from `traverse` API.
   *
   * @return TransformResult instance.
   *
   * Example:
   *
   *   transform(/[a-z]/i, {
   *     onChar(path) {
   *       const {node} = path;
   *
   *       if (...) {
   *         path.remove();
   *       }
   *     }
   *   });
   */
  transform: function transform(regexp, handlers) {
    var ast = regexp;

    if (regexp instanceof RegExp) {
      regexp = '' + regexp;
    }

    if (typeof regexp === 'string') {
      ast = parser.parse(regexp, {
        captureLocations: true
      });
    }

    traverse.traverse(ast, handlers);

    return new TransformResult(ast);
  }
};

/***/ }),

/***/ 45651:
/***/ (function(module) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



/**
 * Flattens a nested disjunction node to a list.
 *
 * /a|b|c|d/
 *
 * {{{a, b}, c}, d} -> [a, b, c, d]
 */

function _toConsumableArray(arr) { if (Array.isArray(arr)) { for (var i = 0, arr2 = Array(arr.length); i < arr.length; i++) { arr2[i] = arr[i]; } return arr2; } else { return Array.from(arr); } }

function disjunctionToList(node) {
  if (node.type !== 'Disjunction') {
    throw new TypeError('Expected "Disjunction" node, got "' + node.type + '"');
  }

  var list = [];

  if (node.left && node.left.type === 'Disjunction') {
    list.push.apply(list, _toConsumableArray(disjunctionToList(node.left)).concat([node.right]));
  } else {
    list.push(node.left, node.right);
  }

  return list;
}

/**
 * Builds a nested disjunction node from a list.
 *
 * /a|b|c|d/
 *
 * [a, b, c, d] -> {{{a, b}, c}, d}
 */
function listToDisjunction(list) {
  return list.reduce(function (left, right) {
    return {
      type: 'Disjunction',
      left: left,
      right: right
    };
  });
}

/**
 * Increases a quantifier by one.
 * Does not change greediness.
 * * -> +
 * + -> {2,}
 * ? -> {1,2}
 * {2} -> {3}
 * {2,} -> {3,}
 * {2,3} -> {3,4}
 */
function increaseQuantifierByOne(quantifier) {
  if (quantifier.kind === '*') {

    quantifier.kind = '+';
  } else if (quantifier.kind === '+') {

    quantifier.kind = 'Range';
    quantifier.from = 2;
    delete quantifier.to;
  } else if (quantifier.kind === '?') {

    quantifier.kind = 'Range';
    quantifier.from = 1;
    quantifier.to = 2;
  } else if (quantifier.kind === 'Range') {

    quantifier.from += 1;
    if (quantifier.to) {
      quantifier.to += 1;
    }
  }
}

module.exports = {
  disjunctionToList: disjunctionToList,
  listToDisjunction: listToDisjunction,
  increaseQuantifierByOne: increaseQuantifierByOne
};

/***/ }),

/***/ 47604:
/***/ (function(module, __unused_webpack_exports, __webpack_require__) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



var NodePath = __webpack_require__(8936);

/**
 * Does an actual AST traversal, using visitor pattern,
 * and calling set of callbacks.
 *
 * Based on https://github.com/olov/ast-traverse
 *
 * Expects AST in Mozilla Parser API: nodes which are supposed to be
 * handled should have `type` property.
 *
 * @param Object root - a root node to start traversal from.
 *
 * @param Object options - an object with set of callbacks:
 *
 *   - `pre(node, parent, prop, index)` - a hook called on node enter
 *   - `post`(node, parent, prop, index) - a hook called on node exit
 *   - `skipProperty(prop)` - a predicated whether a property should be skipped
 */
function astTraverse(root) {
  var options = arguments.length > 1 && arguments[1] !== undefined ? arguments[1] : {};

  var pre = options.pre;
  var post = options.post;
  var skipProperty = options.skipProperty;

  function visit(node, parent, prop, idx) {
    if (!node || typeof node.type !== 'string') {
      return;
    }

    var res = undefined;
    if (pre) {
      res = pre(node, parent, prop, idx);
    }

    if (res !== false) {

      // A node can be replaced during traversal, so we have to
      // recalculate it from the parent, to avoid traversing "dead" nodes.
      if (parent && parent[prop]) {
        if (!isNaN(idx)) {
          node = parent[prop][idx];
        } else {
          node = parent[prop];
        }
      }

      for (var _prop in node) {
        if (node.hasOwnProperty(_prop)) {
          if (skipProperty ? skipProperty(_prop, node) : _prop[0] === '$') {
            continue;
          }

          var child = node[_prop];

          // Collection node.
          //
          // NOTE: a node (or several nodes) can be removed or inserted
          // during traversal.
          //
          // Current traversing index is stored on top of the
          // `NodePath.traversingIndexStack`. The stack is used to support
          // recursive nature of the traversal.
          //
          // In this case `NodePath.traversingIndex` (which we use here) is
          // updated in the NodePath remove/insert methods.
          //
          if (Array.isArray(child)) {
            var index = 0;
            NodePath.traversingIndexStack.push(index);
            while (index < child.length) {
              visit(child[index], node, _prop, index);
              index = NodePath.updateTraversingIndex(+1);
            }
            NodePath.traversingIndexStack.pop();
          }

          // Simple node.
          else {
              visit(child, node, _prop);
            }
        }
      }
    }

    if (post) {
      post(node, parent, prop, idx);
    }
  }

  visit(root, null);
}

module.exports = {
  /**
   * Traverses an AST.
   *
   * @param Object ast - an AST node
   *
   * @param Object | Array<Object> handlers:
   *
   *   an object (or an array of objects)
   *
   *   Each such object contains a handler function per node.
   *   In case of an array of handlers, they are applied in order.
   *   A handler may return a transformed node (or a different type).
   *
   *   The per-node function may instead be an object with functions pre and post.
   *   pre is called before visiting the node, post after.
   *   If a handler is a function, it is treated as the pre function, with an empty post.
   *
   * @param Object options:
   *
   *   a config object, specifying traversal options:
   *
   *   `asNodes`: boolean - whether handlers should receives raw AST nodes
   *   (false by default), instead of a `NodePath` wrapper. Note, by default
   *   `NodePath` wrapper provides a set of convenient method to manipulate
   *   a traversing AST, and also has access to all parents list. A raw
   *   nodes traversal should be used in rare cases, when no `NodePath`
   *   features are needed.
   *
   * Special hooks:
   *
   *   - `shouldRun(ast)` - a predicate determining whether the handler
   *                        should be applied.
   *
   * NOTE: Multiple handlers are used as an optimization of applying all of
   * them in one AST traversal pass.
   */
  traverse: function traverse(ast, handlers) {
    var options = arguments.length > 2 && arguments[2] !== undefined ? arguments[2] : { asNodes: false };


    if (!Array.isArray(handlers)) {
      handlers = [handlers];
    }

    // Filter out handlers by result of `shouldRun`, if the method is present.
    handlers = handlers.filter(function (handler) {
      if (typeof handler.shouldRun !== 'function') {
        return true;
      }
      return handler.shouldRun(ast);
    });

    NodePath.initRegistry();

    // Allow handlers to initializer themselves.
    handlers.forEach(function (handler) {
      if (typeof handler.init === 'function') {
        handler.init(ast);
      }
    });

    function getPathFor(node, parent, prop, index) {
      var parentPath = NodePath.getForNode(parent);
      var nodePath = NodePath.getForNode(node, parentPath, prop, index);

      return nodePath;
    }

    // Handle actual nodes.
    astTraverse(ast, {
      /**
       * Handler on node enter.
       */
      pre: function pre(node, parent, prop, index) {
        var nodePath = void 0;
        if (!options.asNodes) {
          nodePath = getPathFor(node, parent, prop, index);
        }

        var _iteratorNormalCompletion = true;
        var _didIteratorError = false;
        var _iteratorError = undefined;

        try {
          for (var _iterator = handlers[Symbol.iterator](), _step; !(_iteratorNormalCompletion = (_step = _iterator.next()).done); _iteratorNormalCompletion = true) {
            var handler = _step.value;

            // "Catch-all" `*` handler.
            if (typeof handler['*'] === 'function') {
              if (nodePath) {
                // A path/node can be removed by some previous handler.
                if (!nodePath.isRemoved()) {
                  var handlerResult = handler['*'](nodePath);
                  // Explicitly stop traversal.
                  if (handlerResult === false) {
                    return false;
                  }
                }
              } else {
                handler['*'](node, parent, prop, index);
              }
            }

            // Per-node handler.
            var handlerFuncPre = void 0;
            if (typeof handler[node.type] === 'function') {
              handlerFuncPre = handler[node.type];
            } else if (typeof handler[node.type] === 'object' && typeof handler[node.type].pre === 'function') {
              handlerFuncPre = handler[node.type].pre;
            }

            if (handlerFuncPre) {
              if (nodePath) {
                // A path/node can be removed by some previous handler.
                if (!nodePath.isRemoved()) {
                  var _handlerResult = handlerFuncPre.call(handler, nodePath);
                  // Explicitly stop traversal.
                  if (_handlerResult === false) {
                    return false;
                  }
                }
              } else {
                handlerFuncPre.call(handler, node, parent, prop, index);
              }
            }
          } // Loop over handlers
        } catch (err) {
          _didIteratorError = true;
          _iteratorError = err;
        } finally {
          try {
            if (!_iteratorNormalCompletion && _iterator.return) {
              _iterator.return();
            }
          } finally {
            if (_didIteratorError) {
              throw _iteratorError;
            }
          }
        }
      },
      // pre func

      /**
       * Handler on node exit.
       */
      post: function post(node, parent, prop, index) {
        if (!node) {
          return;
        }

        var nodePath = void 0;
        if (!options.asNodes) {
          nodePath = getPathFor(node, parent, prop, index);
        }

        var _iteratorNormalCompletion2 = true;
        var _didIteratorError2 = false;
        var _iteratorError2 = undefined;

        try {
          for (var _iterator2 = handlers[Symbol.iterator](), _step2; !(_iteratorNormalCompletion2 = (_step2 = _iterator2.next()).done); _iteratorNormalCompletion2 = true) {
            var handler = _step2.value;

            // Per-node handler.
            var handlerFuncPost = void 0;
            if (typeof handler[node.type] === 'object' && typeof handler[node.type].post === 'function') {
              handlerFuncPost = handler[node.type].post;
            }

            if (handlerFuncPost) {
              if (nodePath) {
                // A path/node can be removed by some previous handler.
                if (!nodePath.isRemoved()) {
                  var handlerResult = handlerFuncPost.call(handler, nodePath);
                  // Explicitly stop traversal.
                  if (handlerResult === false) {
                    return false;
                  }
                }
              } else {
                handlerFuncPost.call(handler, node, parent, prop, index);
              }
            }
          } // Loop over handlers
        } catch (err) {
          _didIteratorError2 = true;
          _iteratorError2 = err;
        } finally {
          try {
            if (!_iteratorNormalCompletion2 && _iterator2.return) {
              _iterator2.return();
            }
          } finally {
            if (_didIteratorError2) {
              throw _iteratorError2;
            }
          }
        }
      },
      // post func

      /**
       * Skip locations by default.
       */
      skipProperty: function skipProperty(prop) {
        return prop === 'loc';
      }
    });
  }
};

/***/ }),

/***/ 8936:
/***/ (function(module) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



var _createClass = function () { function defineProperties(target, props) { for (var i = 0; i < props.length; i++) { var descriptor = props[i]; descriptor.enumerable = descriptor.enumerable || false; descriptor.configurable = true; if ("value" in descriptor) descriptor.writable = true; Object.defineProperty(target, descriptor.key, descriptor); } } return function (Constructor, protoProps, staticProps) { if (protoProps) defineProperties(Constructor.prototype, protoProps); if (staticProps) defineProperties(Constructor, staticProps); return Constructor; }; }();

function _classCallCheck(instance, Constructor) { if (!(instance instanceof Constructor)) { throw new TypeError("Cannot call a class as a function"); } }

var DEFAULT_COLLECTION_PROP = 'expressions';
var DEFAULT_SINGLE_PROP = 'expression';

/**
 * NodePath class encapsulates a traversing node,
 * its parent node, property name in the parent node, and
 * an index (in case if a node is part of a collection).
 * It also provides set of methods for AST manipulation.
 */

var NodePath = function () {
  /**
   * NodePath constructor.
   *
   * @param Object node - an AST node
   * @param NodePath parentPath - a nullable parent path
   * @param string property - property name of the node in the parent
   * @param number index - index of the node in a collection.
   */
  function NodePath(node) {
    var parentPath = arguments.length > 1 && arguments[1] !== undefined ? arguments[1] : null;
    var property = arguments.length > 2 && arguments[2] !== undefined ? arguments[2] : null;
    var index = arguments.length > 3 && arguments[3] !== undefined ? arguments[3] : null;

    _classCallCheck(this, NodePath);

    this.node = node;
    this.parentPath = parentPath;
    this.parent = parentPath ? parentPath.node : null;
    this.property = property;
    this.index = index;
  }

  _createClass(NodePath, [{
    key: '_enforceProp',
    value: function _enforceProp(property) {
      if (!this.node.hasOwnProperty(property)) {
        throw new Error('Node of type ' + this.node.type + ' doesn\'t have "' + property + '" collection.');
      }
    }

    /**
     * Sets a node into a children collection or the single child.
     * By default child nodes are supposed to be under `expressions` property.
     * An explicit property can be passed.
     *
     * @param Object node - a node to set into a collection or as single child
     * @param number index - index at which to set
     * @param string property - name of the collection or single property
     */

  }, {
    key: 'setChild',
    value: function setChild(node) {
      var index = arguments.length > 1 && arguments[1] !== undefined ? arguments[1] : null;
      var property = arguments.length > 2 && arguments[2] !== undefined ? arguments[2] : null;


      var childPath = void 0;
      if (index != null) {
        if (!property) {
          property = DEFAULT_COLLECTION_PROP;
        }
        this._enforceProp(property);
        this.node[property][index] = node;
        childPath = NodePath.getForNode(node, this, property, index);
      } else {
        if (!property) {
          property = DEFAULT_SINGLE_PROP;
        }
        this._enforceProp(property);
        this.node[property] = node;
        childPath = NodePath.getForNode(node, this, property, null);
      }
      return childPath;
    }

    /**
     * Appends a node to a children collection.
     * By default child nodes are supposed to be under `expressions` property.
     * An explicit property can be passed.
     *
     * @param Object node - a node to set into a collection or as single child
     * @param string property - name of the collection or single property
     */

  }, {
    key: 'appendChild',
    value: function appendChild(node) {
      var property = arguments.length > 1 && arguments[1] !== undefined ? arguments[1] : null;


      if (!property) {
        property = DEFAULT_COLLECTION_PROP;
      }
      this._enforceProp(property);
      var end = this.node[property].length;
      return this.setChild(node, end, property);
    }

    /**
     * Inserts a node into a collection.
     * By default child nodes are supposed to be under `expressions` property.
     * An explicit property can be passed.
     *
     * @param Object node - a node to insert into a collection
     * @param number index - index at which to insert
     * @param string property - name of the collection property
     */

  }, {
    key: 'insertChildAt',
    value: function insertChildAt(node, index) {
      var property = arguments.length > 2 && arguments[2] !== undefined ? arguments[2] : DEFAULT_COLLECTION_PROP;

      this._enforceProp(property);

      this.node[property].splice(index, 0, node);

      // If we inserted a node before the traversing index,
      // we should increase the later.
      if (index <= NodePath.getTraversingIndex()) {
        NodePath.updateTraversingIndex(+1);
      }

      this._rebuildIndex(this.node, property);
    }

    /**
     * Removes a node.
     */

  }, {
    key: 'remove',
    value: function remove() {
      if (this.isRemoved()) {
        return;
      }
      NodePath.registry.delete(this.node);

      this.node = null;

      if (!this.parent) {
        return;
      }

      // A node is in a collection.
      if (this.index !== null) {
        this.parent[this.property].splice(this.index, 1);

        // If we remove a node before the traversing index,
        // we should increase the later.
        if (this.index <= NodePath.getTraversingIndex()) {
          NodePath.updateTraversingIndex(-1);
        }

        // Rebuild index.
        this._rebuildIndex(this.parent, this.property);

        this.index = null;
        this.property = null;

        return;
      }

      // A simple node.
      delete this.parent[this.property];
      this.property = null;
    }

    /**
     * Rebuilds child nodes index (used on remove/insert).
     */

  }, {
    key: '_rebuildIndex',
    value: function _rebuildIndex(parent, property) {
      var parentPath = NodePath.getForNode(parent);

      for (var i = 0; i < parent[property].length; i++) {
        var path = NodePath.getForNode(parent[property][i], parentPath, property, i);
        path.index = i;
      }
    }

    /**
     * Whether the path was removed.
     */

  }, {
    key: 'isRemoved',
    value: function isRemoved() {
      return this.node === null;
    }

    /**
     * Replaces a node with the passed one.
     */

  }, {
    key: 'replace',
    value: function replace(newNode) {
      NodePath.registry.delete(this.node);

      this.node = newNode;

      if (!this.parent) {
        return null;
      }

      // A node is in a collection.
      if (this.index !== null) {
        this.parent[this.property][this.index] = newNode;
      }

      // A simple node.
      else {
          this.parent[this.property] = newNode;
        }

      // Rebuild the node path for the new node.
      return NodePath.getForNode(newNode, this.parentPath, this.property, this.index);
    }

    /**
     * Updates a node inline.
     */

  }, {
    key: 'update',
    value: function update(nodeProps) {
      Object.assign(this.node, nodeProps);
    }

    /**
     * Returns parent.
     */

  }, {
    key: 'getParent',
    value: function getParent() {
      return this.parentPath;
    }

    /**
     * Returns nth child.
     */

  }, {
    key: 'getChild',
    value: function getChild() {
      var n = arguments.length > 0 && arguments[0] !== undefined ? arguments[0] : 0;

      if (this.node.expressions) {
        return NodePath.getForNode(this.node.expressions[n], this, DEFAULT_COLLECTION_PROP, n);
      } else if (this.node.expression && n == 0) {
        return NodePath.getForNode(this.node.expression, this, DEFAULT_SINGLE_PROP);
      }
      return null;
    }

    /**
     * Whether a path node is syntactically equal to the passed one.
     *
     * NOTE: we don't rely on `source` property from the `loc` data
     * (which would be the fastest comparison), since it might be unsync
     * after several modifications. We use here simple `JSON.stringify`
     * excluding the `loc` data.
     *
     * @param NodePath other - path to compare to.
     * @return boolean
     */

  }, {
    key: 'hasEqualSource',
    value: function hasEqualSource(path) {
      return JSON.stringify(this.node, jsonSkipLoc) === JSON.stringify(path.node, jsonSkipLoc);
    }

    /**
     * JSON-encodes a node skipping location.
     */

  }, {
    key: 'jsonEncode',
    value: function jsonEncode() {
      var _ref = arguments.length > 0 && arguments[0] !== undefined ? arguments[0] : {},
          format = _ref.format,
          useLoc = _ref.useLoc;

      return JSON.stringify(this.node, useLoc ? null : jsonSkipLoc, format);
    }

    /**
     * Returns previous sibling.
     */

  }, {
    key: 'getPreviousSibling',
    value: function getPreviousSibling() {
      if (!this.parent || this.index == null) {
        return null;
      }
      return NodePath.getForNode(this.parent[this.property][this.index - 1], NodePath.getForNode(this.parent), this.property, this.index - 1);
    }

    /**
     * Returns next sibling.
     */

  }, {
    key: 'getNextSibling',
    value: function getNextSibling() {
      if (!this.parent || this.index == null) {
        return null;
      }
      return NodePath.getForNode(this.parent[this.property][this.index + 1], NodePath.getForNode(this.parent), this.property, this.index + 1);
    }

    /**
     * Returns a NodePath instance for a node.
     *
     * The same NodePath can be reused in several places, e.g.
     * a parent node passed for all its children.
     */

  }], [{
    key: 'getForNode',
    value: function getForNode(node) {
      var parentPath = arguments.length > 1 && arguments[1] !== undefined ? arguments[1] : null;
      var prop = arguments.length > 2 && arguments[2] !== undefined ? arguments[2] : null;
      var index = arguments.length > 3 && arguments[3] !== undefined ? arguments[3] : -1;

      if (!node) {
        return null;
      }

      if (!NodePath.registry.has(node)) {
        NodePath.registry.set(node, new NodePath(node, parentPath, prop, index == -1 ? null : index));
      }

      var path = NodePath.registry.get(node);

      if (parentPath !== null) {
        path.parentPath = parentPath;
        path.parent = path.parentPath.node;
      }

      if (prop !== null) {
        path.property = prop;
      }

      if (index >= 0) {
        path.index = index;
      }

      return path;
    }

    /**
     * Initializes the NodePath registry. The registry is a map from
     * a node to its NodePath instance.
     */

  }, {
    key: 'initRegistry',
    value: function initRegistry() {
      if (!NodePath.registry) {
        NodePath.registry = new Map();
      }
      NodePath.registry.clear();
    }

    /**
     * Updates index of a currently traversing collection.
     */

  }, {
    key: 'updateTraversingIndex',
    value: function updateTraversingIndex(dx) {
      return NodePath.traversingIndexStack[NodePath.traversingIndexStack.length - 1] += dx;
    }

    /**
     * Returns current traversing index.
     */

  }, {
    key: 'getTraversingIndex',
    value: function getTraversingIndex() {
      return NodePath.traversingIndexStack[NodePath.traversingIndexStack.length - 1];
    }
  }]);

  return NodePath;
}();

NodePath.initRegistry();

/**
 * Index of a currently traversing collection is stored on top of the
 * `NodePath.traversingIndexStack`. Remove/insert methods can adjust
 * this index.
 */
NodePath.traversingIndexStack = [];

// Helper function used to skip `loc` in JSON operations.
function jsonSkipLoc(prop, value) {
  if (prop === 'loc') {
    return undefined;
  }
  return value;
}

module.exports = NodePath;

/***/ }),

/***/ 44362:
/***/ (function(module) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



/**
 * Performs a deep copy of an simple object.
 * Only handles scalar values, arrays and objects.
 *
 * @param obj Object
 */

module.exports = function clone(obj) {
  if (obj === null || typeof obj !== 'object') {
    return obj;
  }
  var res = void 0;
  if (Array.isArray(obj)) {
    res = [];
  } else {
    res = {};
  }
  for (var i in obj) {
    res[i] = clone(obj[i]);
  }
  return res;
};

/***/ }),

/***/ 80572:
/***/ (function(module, __unused_webpack_exports, __webpack_require__) {

"use strict";
/**
 * The MIT License (MIT)
 * Copyright (c) 2017-present Dmitry Soshnikov <dmitry.soshnikov@gmail.com>
 */



module.exports = __webpack_require__(37873);

/***/ }),

/***/ 895:
/***/ (function(module, __unused_webpack_exports, __webpack_require__) {

const analyzer = __webpack_require__(3441);
const analyzerFamily = __webpack_require__(42214);

const DEFAULT_SAFE_REP_LIMIT = 25;
const RET_IS_SAFE = true;
const RET_IS_VULNERABLE = false;

class Args {
  constructor(regExp, analyzerOptions) {
    this.regExp = regExp;
    this.analyzerOptions = analyzerOptions;
  }
}

function safeRegex(re, opts) {
  try {
    const args = buildArgs(re, opts);
    const analyzerResponses = askAnalyzersIfVulnerable(args);

    // Did any analyzer say true?
    if (analyzerResponses.find((isVulnerable) => isVulnerable)) {
      return RET_IS_VULNERABLE;
    } else {
      return RET_IS_SAFE;
    }
  } catch (err) {
    // Invalid or unparseable input
    return false;
  }
}

function buildArgs(re, opts) {
  // Build AnalyzerOptions
  if (!opts) opts = {};
  const heuristic_replimit = opts.limit === undefined ? DEFAULT_SAFE_REP_LIMIT : opts.limit;

  const analyzerOptions = new analyzer.AnalyzerOptions(heuristic_replimit);

  // Build RegExp
  let regExp = null;
  // Construct a RegExp object
  if (re instanceof RegExp) {
    regExp = re;
  } else if (typeof re === 'string') {
    regExp = new RegExp(re);
  } else {
    regExp = new RegExp(String(re));
  }

  return new Args(regExp, analyzerOptions);
}

function askAnalyzersIfVulnerable(args) {
  let analyzerSaysVulnerable = [];

  // Query the Analyzers
  let Analyzer;
  for (Analyzer of analyzerFamily) {
    try {
      const analyzer = new Analyzer(args.analyzerOptions);
      analyzerSaysVulnerable.push(analyzer.isVulnerable(args.regExp));
    } catch (err) {
      /* istanbul ignore next */ // No need to worry about code coverage here.
      analyzerSaysVulnerable.push(false);
    }
  }

  return analyzerSaysVulnerable;
}

// Export

module.exports = safeRegex;

/***/ }),

/***/ 42214:
/***/ (function(module, __unused_webpack_exports, __webpack_require__) {

// Load the analyzers
const heuristicAnalyzer = __webpack_require__(83302);

module.exports = [heuristicAnalyzer];


/***/ }),

/***/ 3441:
/***/ (function(module) {

// Generic options
class AnalyzerOptions {
  constructor(heuristic_replimit) {
    this.heuristic_replimit = heuristic_replimit;
  }
}

class AttackString {
  constructor(prefixAndPumpList, suffix) {
    this.prefixAndPumpList = prefixAndPumpList;
    this.suffix = suffix;
  }
}

// Abstract class
class Analyzer {
  constructor(analyzerOptions) {
    this.options = analyzerOptions;
  }

  // Subclasser must implement
  // Return boolean
  isVulnerable(regExp) {
    return false;
  }

  // Subclass must implement
  // Returns an AttackString or null
  genAttackString(regExp) {
    return null;
  }
}

module.exports = function(re, replimit) {
  // Build an AST
  let myRegExp = null;
  let ast = null;
  try {
    // Construct a RegExp object
    if (re instanceof RegExp) {
      myRegExp = re;
    } else if (typeof re === "string") {
      myRegExp = new RegExp(re);
    } else {
      myRegExp = new RegExp(String(re));
    }

    // Build an AST
    ast = regexpTree.parse(myRegExp);
  } catch (err) {
    // Invalid or unparseable input
    return false;
  }

  let currentStarHeight = 0;
  let maxObservedStarHeight = 0;

  let repetitionCount = 0;

  regexpTree.traverse(ast, {
    Repetition: {
      pre({ node }) {
        repetitionCount++;

        currentStarHeight++;
        if (maxObservedStarHeight < currentStarHeight) {
          maxObservedStarHeight = currentStarHeight;
        }
      },

      post({ node }) {
        currentStarHeight--;
      }
    }
  });

  return maxObservedStarHeight <= 1 && repetitionCount <= replimit;
};

module.exports = {
  "AnalyzerOptions": AnalyzerOptions,
  "Analyzer": Analyzer,
};


/***/ }),

/***/ 83302:
/***/ (function(module, __unused_webpack_exports, __webpack_require__) {

// Exports an Analyzer subclass

const regexpTree = __webpack_require__(80572);
const analyzer = __webpack_require__(3441);

class HeuristicAnalyzer extends analyzer.Analyzer {
  constructor(analyzerOptions) {
    super(analyzerOptions);
  }

  isVulnerable(regExp) {
    // Heuristic #1: Star height > 1
    const starHeight = this._measureStarHeight(regExp);
    if (starHeight > 1) {
      return true;
    }

    // Heuristic #2: # repetitions > limit
    // TODO This is a poor heuristic
    const nRepetitions = this._measureRepetitions(regExp);
    if (nRepetitions > this.options.heuristic_replimit) {
      return true;
    }

    return false;
  }

  genAttackString(regExp) {
    return null;
  }

  _measureStarHeight(regExp) {
    let currentStarHeight = 0;
    let maxObservedStarHeight = 0;

    const ast = regexpTree.parse(regExp);

    regexpTree.traverse(ast, {
      Repetition: {
        pre({ node }) {
          currentStarHeight++;
          if (maxObservedStarHeight < currentStarHeight) {
            maxObservedStarHeight = currentStarHeight;
          }
        },

        post({ node }) {
          currentStarHeight--;
        }
      }
    });

    return maxObservedStarHeight;
  }

  _measureRepetitions(regExp) {
    let nRepetitions = 0;

    const ast = regexpTree.parse(regExp);
    regexpTree.traverse(ast, {
      Repetition: {
        pre({ node }) {
          nRepetitions++;
        }
      }
    });

    return nRepetitions;
  }
}

module.exports = HeuristicAnalyzer;


/***/ }),

/***/ 12551:
/***/ (function(module, __unused_webpack_exports, __webpack_require__) {

const noCircular = __webpack_require__(47523);
const noDeprecatedCore = __webpack_require__(65061);
const noDuplicateDependencyTypes = __webpack_require__(71455);
const noNonPackageJson = __webpack_require__(40317);
const noOrphans = __webpack_require__(22553);
const notToDeprecated = __webpack_require__(17153);
const notToUnresolvable = __webpack_require__(41816);

module.exports = {
	forbidden: [
		noOrphans,
		noCircular,
		noDeprecatedCore,
		noDuplicateDependencyTypes,
		noNonPackageJson,
		notToDeprecated,
		notToUnresolvable,
	],
	options: {
		doNotFollow: {
			path: "node_modules",
			dependencyTypes: [
				"npm",
				"npm-dev",
				"npm-optional",
				"npm-peer",
				"npm-bundled",
				"npm-no-pkg",
			],
		},
	},
};


/***/ }),

/***/ 47523:
/***/ (function(module) {

module.exports = {
	name: "no-circular",
	comment:
		"This dependency is part of a circular relationship. You might want to revise " +
		"your solution (i.e. use dependency inversion, make sure the modules have a " +
		"single responsibility) ",
	severity: "error",
	from: {},
	to: {
		circular: true,
	},
};


/***/ }),

/***/ 65061:
/***/ (function(module) {

module.exports = {
	name: "no-deprecated-core",
	comment:
		"This module depends on a node core module that has been deprecated. Find an " +
		"alternative - these are bound to exist - node doesn't deprecate lightly.",
	severity: "error",
	from: {},
	to: {
		dependencyTypes: ["core"],
		path: "^(?:punycode|domain|constants|sys|_linklist|_stream_wrap)$",
	},
};


/***/ }),

/***/ 71455:
/***/ (function(module) {

module.exports = {
	name: "no-duplicate-dep-types",
	comment:
		"Likely this module depends on an external ('npm') package that occurs more " +
		"than once in your package.json i.e. both as a devDependencies and in dependencies. " +
		"This will cause maintenance problems later on. If it's intentional, you can " +
		"disable this rule by adding this override as a rule in the 'forbidden' section " +
		"of your dependency-cruiser configuration: " +
		'{"name": "no-duplicate-dep-types", "severity": "ignore"}',
	severity: "warn",
	from: {},
	to: {
		moreThanOneDependencyType: true,
		// as it's pretty common to have a type import be a type only import
		// _and_ (e.g.) a devDependency - don't consider type-only dependency
		// types for this rule
		dependencyTypesNot: ["type-only"],
	},
};


/***/ }),

/***/ 40317:
/***/ (function(module) {

module.exports = {
	name: "no-non-package-json",
	severity: "error",
	comment:
		"This module depends on an npm package that isn't in the 'dependencies' section " +
		"of your package.json. That's problematic as the package either (1) won't be " +
		"available on live (2 - worse) will be available on live with an non-guaranteed " +
		"version. Fix it by adding the package to the dependencies in your package.json.",
	from: {},
	to: {
		dependencyTypes: ["npm-no-pkg", "npm-unknown"],
	},
};


/***/ }),

/***/ 22553:
/***/ (function(module) {

const DOT_FILE_PATTERN = "(^|/)\\.[^/]+\\.(js|cjs|mjs|ts|json)$";
const TS_DECLARATION_FILE_PATTERN = "\\.d\\.(c|m)?ts$";
const TS_CONFIG_FILE_PATTERN = "(^|/)tsconfig\\.json$";
const OTHER_CONFIG_FILES_PATTERN =
	"(^|/)(?:babel|webpack)\\.config\\.(?:js|cjs|mjs|ts|json)$";

const KNOWN_CONFIG_FILE_PATTERNS = [
	DOT_FILE_PATTERN,
	TS_DECLARATION_FILE_PATTERN,
	TS_CONFIG_FILE_PATTERN,
	OTHER_CONFIG_FILES_PATTERN,
].join("|");

module.exports = {
	name: "no-orphans",
	comment:
		"This is an orphan module - it's likely not used (anymore?). Either use it or " +
		"remove it. If it's logical this module is an orphan (i.e. it's a config file), " +
		"add an exception for it in your dependency-cruiser configuration. By default " +
		"this rule does not scrutinize dotfiles (e.g. .eslintrc.js), TypeScript declaration " +
		"files (.d.ts/ .d.cts/ .d.mts), tsconfig.json and some of the babel and webpack configs.",
	severity: "warn",
	from: {
		orphan: true,
		pathNot: KNOWN_CONFIG_FILE_PATTERNS,
	},
	to: {},
};


/***/ }),

/***/ 17153:
/***/ (function(module) {

module.exports = {
	name: "not-to-deprecated",
	comment:
		"This module uses a (version of an) npm module that has been deprecated. Either " +
		"upgrade to a later version of that module, or find an alternative. Deprecated " +
		"modules are a security risk.",
	severity: "warn",
	from: {},
	to: {
		dependencyTypes: ["deprecated"],
	},
};


/***/ }),

/***/ 41816:
/***/ (function(module) {

module.exports = {
	name: "not-to-unresolvable",
	comment:
		"This module depends on a module that cannot be found ('resolved to disk'). " +
		"If it's an npm module: add it to your package.json. In all other cases you " +
		"likely already know what to do.",
	severity: "error",
	from: {},
	to: {
		couldNotResolve: true,
	},
};


/***/ }),

/***/ 89086:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ analyzeModules)
});

;// CONCATENATED MODULE: ./node_modules/dependency-cruiser/src/graph-utl/find-cycle-components.mjs
/**
 * Groups the modules that are on a cycle, so callers can quickly tell whether
 * a dependency could be part of one.
 *
 * Two modules end up in the same group when each one can reach the other by
 * following dependencies. So a dependency from a to b can only be part of a
 * cycle when a and b are in the same group. Modules that aren't on any cycle
 * don't get a group.
 *
 * Uses Tarjan's algorithm for strongly connected components.
 *
 * @param {Map<string, string[]>} pGraph module name => names of the modules it depends on
 * @returns {Map<string, number>} module name => group number
 */
function findCycleComponents(pGraph) {
	/** @type {Map<string, number>} */
	const lIndexOf = new Map();
	/** @type {Map<string, number>} */
	const lLowLinkOf = new Map();
	/** @type {string[]} */
	const lComponentStack = [];
	const lOnComponentStack = new Set();
	/** @type {Map<string, number>} */
	const lReturnValue = new Map();
	let lNextIndex = 0;
	let lNextComponent = 0;

	/**
	 * A module, the modules it depends on, and the index of the next one to follow
	 * @typedef {{name: string, successors: string[], nextEdge: number}} IFrame
	 */

	/** @returns {IFrame} */
	function visit(pName) {
		lIndexOf.set(pName, lNextIndex);
		lLowLinkOf.set(pName, lNextIndex);
		lNextIndex += 1;
		lComponentStack.push(pName);
		lOnComponentStack.add(pName);

		return { name: pName, successors: pGraph.get(pName), nextEdge: 0 };
	}

	function lowerLowLink(pName, pCandidate) {
		lLowLinkOf.set(pName, Math.min(lLowLinkOf.get(pName), pCandidate));
	}

	/** @param {IFrame} pRoot */
	function closeComponent(pRoot) {
		const lMembers = [];
		let lMember;

		do {
			lMember = lComponentStack.pop();
			lOnComponentStack.delete(lMember);
			lMembers.push(lMember);
		} while (lMember !== pRoot.name);

		if (lMembers.length > 1 || pRoot.successors.includes(pRoot.name)) {
			for (const lName of lMembers) {
				lReturnValue.set(lName, lNextComponent);
			}
			lNextComponent += 1;
		}
	}

	/**
	 * Follows the next edge of the frame on top of the stack: visits the
	 * successor when it's new, or takes its index into account when it's on
	 * the component stack.
	 *
	 * @param {IFrame[]} pFrames
	 */
	function followNextEdge(pFrames) {
		const lFrame = pFrames.at(-1);
		const lSuccessor = lFrame.successors[lFrame.nextEdge];

		lFrame.nextEdge += 1;
		if (!pGraph.has(lSuccessor)) {
			return;
		}
		if (!lIndexOf.has(lSuccessor)) {
			pFrames.push(visit(lSuccessor));
		} else if (lOnComponentStack.has(lSuccessor)) {
			lowerLowLink(lFrame.name, lIndexOf.get(lSuccessor));
		}
	}

	/**
	 * Pops the frame on top of the stack once all its edges are followed,
	 * passes its low link on to its parent and closes the component when
	 * it's the component's root.
	 *
	 * @param {IFrame[]} pFrames
	 */
	function finishFrame(pFrames) {
		const lFrame = pFrames.pop();

		if (pFrames.length > 0) {
			lowerLowLink(pFrames.at(-1).name, lLowLinkOf.get(lFrame.name));
		}
		if (lLowLinkOf.get(lFrame.name) === lIndexOf.get(lFrame.name)) {
			closeComponent(lFrame);
		}
	}

	/**
	 * Runs the depth-first search from pStart, with an explicit stack instead
	 * of recursion so deep graphs don't exhaust the call stack.
	 *
	 * @param {string} pStart
	 */
	function strongConnect(pStart) {
		const lFrames = [visit(pStart)];

		while (lFrames.length > 0) {
			const lFrame = lFrames.at(-1);

			if (lFrame.nextEdge < lFrame.successors.length) {
				followNextEdge(lFrames);
			} else {
				finishFrame(lFrames);
			}
		}
	}

	for (const lStart of pGraph.keys()) {
		if (!lIndexOf.has(lStart)) {
			strongConnect(lStart);
		}
	}
	return lReturnValue;
}

;// CONCATENATED MODULE: ./node_modules/dependency-cruiser/src/graph-utl/indexed-module-graph.mjs
/* eslint-disable security/detect-object-injection */


/**
 * @import { IFolderDependency, IDependency, IFolder, IModule } from "../../types/cruise-result.mjs"
 * @import { DependencyType, IMiniDependency } from "../../types/shared-types.mjs"
 
* @typedef {(IDependency|IFolderDependency) & {name:string; dependencyTypes?: DependencyType[]}} IEdge
 * @typedef {IModule|IFolder} IModuleOrFolder
 * @typedef {IModuleOrFolder & {dependencies: IEdge[]}} IVertex
 * @typedef {{name: string; edges: IEdge[]; targets: ICycleVertex[]; visitedAt: number}} ICycleVertex
 */

class IndexedModuleGraph {
	#indexedGraph;
	/** @type {Map<string, number>|undefined} */
	#cycleComponents;
	/** @type {Map<string, ICycleVertex>|undefined} */
	#cycleVertices;
	#clock = 0;
	#searchStart = 0;
	/**
	 * @param {IModuleOrFolder} pModule
	 * @returns {IVertex}
	 */
	#normalizeModule(pModule) {
		return {
			...pModule,
			dependencies: (pModule?.dependencies ?? []).map((pDependency) => ({
				...pDependency,
				name: pDependency.name ? pDependency.name : pDependency.resolved,
			})),
		};
	}

	#init(pModules, pIndexAttribute) {
		this.#indexedGraph = new Map(
			pModules.map((pModule) => [
				pModule[pIndexAttribute],
				this.#normalizeModule(pModule),
			]),
		);
	}

	/**
	 * @param {import("../../types/dependency-cruiser.mjs").IModule[]} pModules
	 * @param {string} pIndexAttribute
	 */
	constructor(pModules, pIndexAttribute = "source") {
		this.#init(pModules, pIndexAttribute);
	}

	/**
	 * @param {string} pName
	 * @returns {IVertex}
	 */
	findVertexByName(pName) {
		return this.#indexedGraph.get(pName);
	}

	/**
	 * @param {string} pName - the name of the module to find transitive dependents of.
	 * @param {number} pMaxDepth - the maximum depth to search for dependents.
	 *                  Defaults to 0 (no maximum). To only get direct dependents.
	 *                  specify 1. To get dependents of these dependents as well
	 *                  specify 2 - etc.
	 * @param {number} pDepth - technical parameter - best to leave out of direct calls
	 * @param {Set<string>} pVisited - technical parameter - best to leave out of direct calls
	 * @returns {Array<string>}
	 */
	// eslint-disable-next-line complexity
	findTransitiveDependents(
		pName,
		pMaxDepth = 0,
		pDepth = 0,
		pVisited = new Set(),
	) {
		/** @type {string[]} */
		let lReturnValue = [];
		const lModule = this.#indexedGraph.get(pName);

		if (lModule && (!pMaxDepth || pDepth <= pMaxDepth)) {
			const lDependents = lModule.dependents || [];
			const lVisited = pVisited.add(pName);

			// @TODO this works for modules, but not for folders yet
			if (lDependents.length > 0) {
				for (const lDependent of lDependents) {
					// eslint-disable-next-line max-depth
					if (!lVisited.has(lDependent)) {
						this.findTransitiveDependents(
							lDependent,
							pMaxDepth,
							pDepth + 1,
							lVisited,
						);
					}
				}
			}
			lReturnValue = Array.from(lVisited);
		}
		return lReturnValue;
	}

	/**
	 * @param {string} pName - the name of the module to find transitive dependencies of.
	 * @param {number} pMaxDepth - the maximum depth to search for dependencies
	 *                  Defaults to 0 (no maximum). To only get direct dependencies.
	 *                  specify 1. To get dependencies of these dependencies as well
	 *                  specify 2 - etc.
	 * @param {number} pDepth - technical parameter - best to leave out of direct calls
	 * @param {Set<string>} pVisited - technical parameter - best to leave out of direct calls
	 * @returns {Array<string>}
	 */
	findTransitiveDependencies(
		pName,
		pMaxDepth = 0,
		pDepth = 0,
		pVisited = new Set(),
	) {
		/** @type {string[]} */
		let lReturnValue = [];
		/** @type {IVertex} */
		const lModule = this.#indexedGraph.get(pName);

		if (lModule && (!pMaxDepth || pDepth <= pMaxDepth)) {
			const lDependencies = lModule.dependencies;
			const lVisited = pVisited.add(pName);

			if (lDependencies.length > 0) {
				// eslint-disable-next-line budapestian/local-variable-pattern
				for (const { name } of lDependencies) {
					// eslint-disable-next-line max-depth
					if (!lVisited.has(name)) {
						this.findTransitiveDependencies(
							name,
							pMaxDepth,
							pDepth + 1,
							lVisited,
						);
					}
				}
			}
			lReturnValue = Array.from(lVisited);
		}
		return lReturnValue;
	}

	/**
	 *
	 * @param {IEdge} pEdge
	 * @returns {IMiniDependency}
	 */
	#geldEdge(pEdge) {
		return {
			name: pEdge.name,
			dependencyTypes: pEdge.dependencyTypes ?? [],
		};
	}

	/**
	 * @param {string} pFrom
	 * @param {string} pTo
	 * @param {Set<string>} pVisited
	 * @returns {Array<IMiniDependency>}
	 */
	getPath(pFrom, pTo, pVisited = new Set()) {
		/** @type {IVertex} */
		const lFromNode = this.#indexedGraph.get(pFrom);

		pVisited.add(pFrom);

		if (!lFromNode) {
			return [];
		}
		for (const lDependency of lFromNode.dependencies) {
			if (!pVisited.has(lDependency.name)) {
				if (lDependency.name === pTo) {
					return [this.#geldEdge(lDependency)];
				}
				const lCandidatePath = this.getPath(lDependency.name, pTo, pVisited);

				if (lCandidatePath.length > 0) {
					return [this.#geldEdge(lDependency)].concat(lCandidatePath);
				}
			}
		}

		return [];
	}

	/**
	 * Computed once per graph, on first use.
	 *
	 * @returns {Map<string, number>} module name => the strongly connected
	 *          component it's in. Only has entries for modules on a cycle.
	 */
	#getCycleComponents() {
		this.#cycleComponents ??= findCycleComponents(
			new Map(
				Array.from(this.#indexedGraph, ([pName, pVertex]) => [
					pName,
					pVertex.dependencies.map(({ name }) => name),
				]),
			),
		);
		return this.#cycleComponents;
	}

	/**
	 * Computed once per graph, on first use.
	 *
	 * @returns {Map<string, ICycleVertex>} module name => the module with only
	 *          the dependencies that stay within its strongly connected
	 *          component. Only has entries for modules on a cycle.
	 */
	#getCycleVertices() {
		if (!this.#cycleVertices) {
			const lCycleComponents = this.#getCycleComponents();
			/** @type {Map<string, ICycleVertex>} */
			const lCycleVertices = new Map();

			for (const lName of lCycleComponents.keys()) {
				lCycleVertices.set(lName, {
					name: lName,
					edges: [],
					targets: [],
					visitedAt: 0,
				});
			}
			for (const [lName, lCycleVertex] of lCycleVertices) {
				const lCycleComponent = lCycleComponents.get(lName);

				for (const lDependency of this.#indexedGraph.get(lName).dependencies) {
					// eslint-disable-next-line max-depth
					if (lCycleComponents.get(lDependency.name) === lCycleComponent) {
						lCycleVertex.edges.push(lDependency);
						lCycleVertex.targets.push(lCycleVertices.get(lDependency.name));
					}
				}
			}
			this.#cycleVertices = lCycleVertices;
		}
		return this.#cycleVertices;
	}

	/**
	 * Returns the first non-zero length path from pInitialSource to pInitialSource
	 * Returns the empty array if there is no such path
	 *
	 * A vertex counts as visited in the current search when its visitedAt is
	 * later than the search's start. The edges a vertex follows are the ones
	 * to vertices that weren't visited yet when the search entered it.
	 *
	 * @param {ICycleVertex} pInitialVertex the node to be tested
	 * @param {IEdge} pCurrentDependency The 'to' node to be traversed as a dependency object of the previous 'from' traversed
	 * @param {ICycleVertex} pCurrentVertex the vertex pCurrentDependency points to
	 * @returns {Array<IMiniDependency>} see description above
	 */
	#getCycle(pInitialVertex, pCurrentDependency, pCurrentVertex) {
		const lSearchStart = this.#searchStart;
		const lEnteredAt = this.#clock;
		const lTargets = pCurrentVertex.targets;
		const lEdges = pCurrentVertex.edges;

		for (let lIndex = 0; lIndex < lTargets.length; lIndex++) {
			if (lTargets[lIndex] === pInitialVertex) {
				return pInitialVertex === pCurrentVertex
					? [this.#geldEdge(lEdges[lIndex])]
					: [
							this.#geldEdge(pCurrentDependency),
							this.#geldEdge(lEdges[lIndex]),
						];
			}
		}

		for (let lIndex = 0; lIndex < lTargets.length; lIndex++) {
			const lTarget = lTargets[lIndex];

			if (lTarget.visitedAt <= lSearchStart || lTarget.visitedAt > lEnteredAt) {
				if (lTarget.visitedAt <= lSearchStart) {
					this.#clock += 1;
					lTarget.visitedAt = this.#clock;
				}
				const lCycle = this.#getCycle(pInitialVertex, lEdges[lIndex], lTarget);

				if (
					lCycle.length > 0 &&
					!lCycle.some((pSome) => pSome.name === pCurrentDependency.name)
				) {
					/** @type {Array<IMiniDependency>} */
					const lResult = [];
					lResult.push(this.#geldEdge(pCurrentDependency), ...lCycle);
					return lResult;
				}
			}
		}
		return [];
	}

	/**
	 * Returns the first non-zero length path from pInitialSource to pInitialSource
	 * Returns the empty array if there is no such path
	 *
	 * @param {string} pInitialSource The 'source' attribute of the node to be tested
	 *                                (source uniquely identifying a node)
	 * @param {string} pCurrentSource The 'source' attribute of the 'to' node to
	 *                                be traversed
	 * @returns {Array<IMiniDependency>}   see description above
	 */
	getCycle(pInitialSource, pCurrentSource) {
		const lCycleComponents = this.#getCycleComponents();
		const lCycleComponent = lCycleComponents.get(pInitialSource);

		// no cycle can contain the dependency unless both ends are in the same
		// strongly connected component
		if (
			lCycleComponent === undefined ||
			lCycleComponent !== lCycleComponents.get(pCurrentSource)
		) {
			return [];
		}
		/** @type {IVertex} */
		const lInitialNode = this.#indexedGraph.get(pInitialSource);
		const lCurrentDependency = lInitialNode.dependencies.find(
			(pDependency) => pDependency.name === pCurrentSource,
		);

		if (!lCurrentDependency) {
			return [];
		}
		const lCycleVertices = this.#getCycleVertices();

		this.#searchStart = this.#clock;
		return this.#getCycle(
			lCycleVertices.get(pInitialSource),
			lCurrentDependency,
			lCycleVertices.get(pCurrentSource),
		);
	}
}

;// CONCATENATED MODULE: ./node_modules/dependency-cruiser/src/analyze/derive/circular.mjs
/* eslint-disable security/detect-object-injection */


/** @import { IFlattenedRuleSet } from "../../../types/rule-set.mjs" */

function isCycleRule(pRule) {
	return (
		/* c8 ignore start */
		Object.hasOwn(pRule?.to ?? {}, "circular")
		/* c8 ignore stop */
	);
}
/**
 * @param {IFlattenedRuleSet} pRuleSet
 * @returns {boolean}
 */
function hasCycleRule(pRuleSet) {
	return (
		(pRuleSet?.forbidden ?? []).some(isCycleRule) ||
		(pRuleSet?.allowed ?? []).some(isCycleRule)
	);
}

function addCircularityCheckToDependency(
	pIndexedGraph,
	pFrom,
	pToDep,
	pDependencyName,
) {
	let lReturnValue = {
		...pToDep,
		circular: false,
	};
	const lCycle = pIndexedGraph.getCycle(pFrom, pToDep[pDependencyName]);

	if (lCycle.length > 0) {
		lReturnValue = {
			...lReturnValue,
			circular: true,
			cycle: lCycle,
		};
	}

	return lReturnValue;
}

/**
 * Runs through all dependencies of all pModulesOrFolders, for each of them determines
 * whether it's (part of a) circular (relationship) and returns the
 * dependencies with that added.
 */
function detectAndAddCycles(
	pModulesOrFolders,
	{ pSourceAttribute, pDependencyName, pSkipAnalysisNotInRules, pRuleSet },
) {
	if (!pSkipAnalysisNotInRules || hasCycleRule(pRuleSet)) {
		const lIndexedGraph = new IndexedModuleGraph(
			pModulesOrFolders,
			pSourceAttribute,
		);

		return pModulesOrFolders.map((pModuleOrFolder) => ({
			...pModuleOrFolder,
			dependencies: pModuleOrFolder.dependencies.map((pToDep) =>
				addCircularityCheckToDependency(
					lIndexedGraph,
					pModuleOrFolder[pSourceAttribute],
					pToDep,
					pDependencyName,
				),
			),
		}));
	}
	return pModulesOrFolders.map((pModule) => ({
		...pModule,
		dependencies: pModule.dependencies.map((pToDep) => ({
			...pToDep,
			circular: false,
		})),
	}));
}

;// CONCATENATED MODULE: ./node_modules/dependency-cruiser/src/analyze/derive/orphan/is-orphan.mjs
/**
 * returns true if the given module has no dependencies and no dependents
 *
 * @param {import("../../../../types/dependency-cruiser.mjs").IModule} pModule
 * @param {import("#graph-utl/module-graph-with-dependency-set.mjs").default} pModulesWithDependencySet
 * @returns {boolean}
 */
function isOrphan(pModule, pModulesWithDependencySet) {
	if (pModule.dependencies.length > 0) {
		return false;
	}

	// when dependents already calculated take those
	if (pModule.dependents) {
		return pModule.dependents.length === 0;
	}
	// ... otherwise calculate them
	return !pModulesWithDependencySet.moduleHasDependents(pModule);
}

;// CONCATENATED MODULE: ./node_modules/dependency-cruiser/src/graph-utl/module-graph-with-dependency-set.mjs
class ModuleGraphWithDependencySet {
	/** @type {Map<string, string[]>} */
	#dependentsByTarget;
	/**
	 * Creates a module graph optimized for querying dependents
	 * @class
	 * @param {import("../../types/dependency-cruiser.mjs").IModule[]} pModules
	 */
	constructor(pModules) {
		this.#dependentsByTarget = new Map();
		for (const lModule of pModules) {
			const lSeenTargets = new Set();
			for (const lDependency of lModule.dependencies) {
				if (!lSeenTargets.has(lDependency.resolved)) {
					lSeenTargets.add(lDependency.resolved);
					let lDependents = this.#dependentsByTarget.get(lDependency.resolved);
					if (!lDependents) {
						lDependents = [];
						this.#dependentsByTarget.set(lDependency.resolved, lDependents);
					}
					lDependents.push(lModule.source);
				}
			}
		}
	}

	/**
	 * Returns true if the given module has dependents in the graph, false otherwise
	 *
	 * @param {import("../../types/dependency-cruiser.mjs").IModule} pModule
	 * @returns {boolean}
	 */
	moduleHasDependents(pModule) {
		return this.#dependentsByTarget.has(pModule.source);
	}

	/**
	 * Returns an array of module source paths that depend on the given module
	 *
	 * @param {import("../../types/dependency-cruiser.mjs").IModule} pModule
	 * @returns {Array<string>}
	 */
	getDependents(pModule) {
		return (this.#dependentsByTarget.get(pModule.source) ?? []).slice();
	}
}

;// CONCATENATED MODULE: ./node_modules/dependency-cruiser/src/analyze/derive/orphan/index.mjs



/** @import { IFlattenedRuleSet } from "../../../../types/rule-set.mjs" */

function isOrphanRule(pRule) {
	return (
		/* c8 ignore start */
		Object.hasOwn(pRule?.from ?? {}, "orphan")
		/* c8 ignore stop */
	);
}
/**
 * @param {IFlattenedRuleSet} pRuleSet
 * @returns {boolean}
 */
function hasOrphanRule(pRuleSet) {
	return (
		(pRuleSet?.forbidden ?? []).some(isOrphanRule) ||
		(pRuleSet?.allowed ?? []).some(isOrphanRule)
	);
}

function deriveOrphans(
	pModules,
	{ skipAnalysisNotInRules, ruleSet },
) {
	if (!skipAnalysisNotInRules || hasOrphanRule(ruleSet)) {
		// just like the dependents derivation, creating this data structure
		// might seem overkill, but it can save effort here as well, even though
		// isOrphan has early exits the dependents derivation doesn't:
		// - when the module already has dependencies (quick length check)
		// - when dependents are already calculated (quick length check as well). If
		//   they are, the lModulesWithDependencySet is created for naught.
		const lModulesWithDependencySet = new ModuleGraphWithDependencySet(
			pModules,
		);

		return pModules.map((pModule) => ({
			...pModule,
			orphan: isOrphan(pModule, lModulesWithDependencySet),
		}));
	}
	return pModules;
}

;// CONCATENATED MODULE: ./node_modules/dependency-cruiser/src/analyze/derive/dependents.mjs
/** @import { IFlattenedRuleSet } from "../../../types/rule-set.mjs" */



function isDependentsRule(pRule) {
	// used in folder rules and when moreUnstable is in the 'to' => governed by
	// the 'metrics' flag in options, so not going to repeat that here

	// dependents are used in the orphans analysis. However, there is a fall back
	// where it does its own analysis which is faster on itself, so not going
	// to repeat that check here either.
	return (
		/* c8 ignore start */
		Object.hasOwn(pRule?.module ?? {}, "numberOfDependentsLessThan") ||
		Object.hasOwn(pRule?.module ?? {}, "numberOfDependentsMoreThan")
		/* c8 ignore stop */
	);
}

/**
 * @param {IFlattenedRuleSet} pRuleSet
 * @returns {boolean}
 */
function hasDependentsRule(pRuleSet) {
	return (
		(pRuleSet?.forbidden ?? []).some(isDependentsRule) ||
		(pRuleSet?.allowed ?? []).some(isDependentsRule)
	);
}
/**
 *
 * @param {Partial<import("../../../types/cruise-result.d.mts").IModule[]>} pModules
 * @param {import("../../../types/options.d.mts").ICruiseOptions} options
 * @returns
 */
function addDependents(
	pModules,
	{ skipAnalysisNotInRules, metrics, ruleSet, reaches, focus },
) {
	if (
		!skipAnalysisNotInRules ||
		metrics ||
		reaches ||
		focus ||
		hasDependentsRule(ruleSet)
	) {
		// creating this optimized structure here might seem overkill, but on
		// large graphs it pays off significantly - creation is a few centiseconds
		// but it cuts analysis in half on large graphs (and even on smaller
		// graphs it's a win, even though just a few milliseconds)
		const lModulesWithDependencySet = new ModuleGraphWithDependencySet(
			pModules,
		);

		return pModules.map((pModule) => ({
			...pModule,
			dependents: lModulesWithDependencySet.getDependents(pModule),
		}));
	}
	return pModules;
}

// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(53916);
;// CONCATENATED MODULE: ./node_modules/dependency-cruiser/src/utl/regex-util.mjs
/* eslint-disable security/detect-non-literal-regexp */
const REGEXP_CACHE = new Map();

/**
 * Returns a cached RegExp instance for the given pattern.
 *
 * See ./regex-cache.md for design considerations
 *
 * @param {string} pPattern
 * @returns {RegExp}
 */
function getCachedRegExp(pPattern) {
	if (!REGEXP_CACHE.has(pPattern)) {
		REGEXP_CACHE.set(pPattern, new RegExp(pPattern));
	}
	return REGEXP_CACHE.get(pPattern);
}

function clearRegExpCache() {
	REGEXP_CACHE.clear();
}

/**
 * If there is at least one group expression in the given pRulePath
 * return the first matched one.
 *
 * Return null in all other cases.
 *
 * This fills our current need. Later we can expand it to return all group
 * matches.
 *
 * @param {import("../../types/restrictions.mjs").IFromRestriction} pFromRestriction
 * @param {string} pActualPath
 * @returns {string[]|null}
 */
function extractGroups(pFromRestriction, pActualPath) {
	let lReturnValue = [];

	if (pFromRestriction.path) {
		// @ts-expect-error pFromRestriction.path can be a string | string[] | null
		// except before it enters here it has already been 'normalized' to a string
		// so it can be safely passed to match. The right solution here (TODO)
		// is to create a separate type for NormalizedFromRestriction
		const lMatchResult = getCachedRegExp(pFromRestriction.path).exec(
			pActualPath,
		);

		if (lMatchResult && lMatchResult.length > 1) {
			lReturnValue = lMatchResult.filter(
				(pResult) => typeof pResult === "string",
			);
		}
	}
	return lReturnValue;
}

/**
 *
 * Examples:
 * replaceGroupPlaceholders("./src/components/$1", ["wholematch", "lala-component"]) =>
 *   './src/components/lala-component'
 *
 * replaceGroupPlaceholders("./test/components/$1/$2.spec.js$", ["wholematch", "lala-component", "things"]) =>
 *   './test/components/lala-component/things.spec.js$'
 *
 * @param {string} pString
 * @param {string[]} pExtractedGroups - note that when using the result of a
 * regex match, the 0th index contains the whole matched string and indices
 * > 1 contain matched groups
 * @returns {string} pString with the matching groups replaced with the
 * groups from pExtractedgroups
 */
function replaceGroupPlaceholders(pString, pExtractedGroups) {
	return pExtractedGroups.reduce(
		(pAll, pThis, pIndex) =>
			pAll.replaceAll(new RegExp(`\\$${pIndex}`, "g"), pThis),
		pString,
	);
}

// EXTERNAL MODULE: ./node_modules/dependency-cruiser/src/utl/array-util.mjs
var array_util = __webpack_require__(41280);
;// CONCATENATED MODULE: ./node_modules/dependency-cruiser/src/validate/matchers.mjs
/* eslint-disable security/detect-object-injection */




// by their nature some dependency types always occur alongside other
// dependency types - aliased, type-only, import, export will always
// occur paired with 'local', 'npm' or core. Hence we only include
// a subset of dependency types where we _care_ if they are duplicates
const DEPENDENCY_TYPE_DUPLICATES_THAT_MATTER = new Set([
	"core",
	"local",
	"localmodule",
	"npm",
	"npm-bundled",
	"npm-dev",
	"npm-no-pkg",
	"npm-optional",
	"npm-peer",
	"npm-unknown",
]);

function propertyEquals(pRule, pDependency, pProperty) {
	// The properties can be booleans, so we can't use !pRule.to[pProperty]
	if (Object.hasOwn(pRule.to, pProperty)) {
		return pDependency[pProperty] === pRule.to[pProperty];
	}
	return true;
}

function propertyMatches(pRule, pDependency, pRuleProperty, pProperty) {
	return (
		!pRule.to[pRuleProperty] ||
		(pDependency[pProperty] &&
			getCachedRegExp(pRule.to[pRuleProperty]).test(pDependency[pProperty]))
	);
}

function propertyMatchesNot(
	pRule,
	pDependency,
	pRuleProperty,
	pProperty,
) {
	return (
		!pRule.to[pRuleProperty] ||
		(pDependency[pProperty] &&
			!getCachedRegExp(pRule.to[pRuleProperty]).test(pDependency[pProperty]))
	);
}

function matchesFromPath(pRule, pModule) {
	return (
		!pRule.from.path || getCachedRegExp(pRule.from.path).test(pModule.source)
	);
}

function matchesFromPathNot(pRule, pModule) {
	return (
		!pRule.from.pathNot ||
		!getCachedRegExp(pRule.from.pathNot).test(pModule.source)
	);
}

function matchesModulePath(pRule, pModule) {
	return (
		!pRule.module.path ||
		getCachedRegExp(pRule.module.path).test(pModule.source)
	);
}

function matchesModulePathNot(pRule, pModule) {
	return (
		!pRule.module.pathNot ||
		!getCachedRegExp(pRule.module.pathNot).test(pModule.source)
	);
}

function _matchesToPath(pRule, pString, pGroups = []) {
	return (
		!pRule.to.path ||
		getCachedRegExp(replaceGroupPlaceholders(pRule.to.path, pGroups)).test(
			pString,
		)
	);
}

function matchesToPath(pRule, pDependency, pGroups) {
	return _matchesToPath(pRule, pDependency.resolved, pGroups);
}

function matchToModulePath(pRule, pModule, pGroups) {
	return _matchesToPath(pRule, pModule.source, pGroups);
}

function _matchesToPathNot(pRule, pString, pGroups = []) {
	return (
		!pRule.to.pathNot ||
		!getCachedRegExp(replaceGroupPlaceholders(pRule.to.pathNot, pGroups)).test(
			pString,
		)
	);
}

function matchesToPathNot(pRule, pDependency, pGroups) {
	return _matchesToPathNot(pRule, pDependency.resolved, pGroups);
}

function matchToModulePathNot(pRule, pModule, pGroups) {
	return _matchesToPathNot(pRule, pModule.source, pGroups);
}

function matchesToDependencyTypes(pRule, pDependency) {
	return (
		!pRule.to.dependencyTypes ||
		(0,array_util/* intersects */.HY)(pDependency.dependencyTypes, pRule.to.dependencyTypes)
	);
}

function matchesToDependencyTypesNot(pRule, pDependency) {
	return (
		!pRule.to.dependencyTypesNot ||
		!(0,array_util/* intersects */.HY)(pDependency.dependencyTypes, pRule.to.dependencyTypesNot)
	);
}

function matchesToVia(pRule, pDependency, pGroups) {
	let lReturnValue = true;
	if (pRule.to.via && pDependency.cycle) {
		if (pRule.to.via.path) {
			lReturnValue = pDependency.cycle.some(({ name }) =>
				getCachedRegExp(
					replaceGroupPlaceholders(pRule.to.via.path, pGroups),
				).test(name),
			);
		}
		if (pRule.to.via.pathNot) {
			lReturnValue = !pDependency.cycle.every(({ name }) =>
				getCachedRegExp(
					replaceGroupPlaceholders(pRule.to.via.pathNot, pGroups),
				).test(name),
			);
		}
		if (pRule.to.via.dependencyTypes) {
			lReturnValue &&= pDependency.cycle.some(({ dependencyTypes }) =>
				pRule.to.via.dependencyTypes.some((pRuleDependencyType) =>
					dependencyTypes.includes(pRuleDependencyType),
				),
			);
		}
		if (pRule.to.via.dependencyTypesNot) {
			lReturnValue &&= !pDependency.cycle.every(({ dependencyTypes }) =>
				pRule.to.via.dependencyTypesNot.some((pRuleDependencyType) =>
					dependencyTypes.includes(pRuleDependencyType),
				),
			);
		}
	}
	return lReturnValue;
}

function matchesToViaOnly(pRule, pDependency, pGroups) {
	let lReturnValue = true;
	if (pRule.to.viaOnly && pDependency.cycle) {
		if (pRule.to.viaOnly.path) {
			lReturnValue = pDependency.cycle.every(({ name }) =>
				getCachedRegExp(
					replaceGroupPlaceholders(pRule.to.viaOnly.path, pGroups),
				).test(name),
			);
		}
		if (pRule.to.viaOnly.pathNot) {
			lReturnValue = !pDependency.cycle.some(({ name }) =>
				getCachedRegExp(
					replaceGroupPlaceholders(pRule.to.viaOnly.pathNot, pGroups),
				).test(name),
			);
		}
		if (pRule.to.viaOnly.dependencyTypes) {
			lReturnValue &&= pDependency.cycle.every(({ dependencyTypes }) =>
				pRule.to.viaOnly.dependencyTypes.some((pRuleDependencyType) =>
					dependencyTypes.includes(pRuleDependencyType),
				),
			);
		}
		if (pRule.to.viaOnly.dependencyTypesNot) {
			lReturnValue &&= !pDependency.cycle.some(({ dependencyTypes }) =>
				pRule.to.viaOnly.dependencyTypesNot.some((pRuleDependencyType) =>
					dependencyTypes.includes(pRuleDependencyType),
				),
			);
		}
	}
	return lReturnValue;
}

function matchesToIsMoreUnstable(pRule, pModule, pDependency) {
	if (Object.hasOwn(pRule.to, "moreUnstable")) {
		return (
			(pRule.to.moreUnstable &&
				pModule.instability < pDependency.instability) ||
			(!pRule.to.moreUnstable && pModule.instability >= pDependency.instability)
		);
	}
	return true;
}

function matchesMoreThanOneDependencyType(pRule, pDependency) {
	/**
	 * this rule exists to weed out i.e. dependencies declared in both
	 * dependencies and devDependencies. We, however, also use the dependencyTypes
	 * to specify closer to the source what kind of dependency it is (aliased via
	 * a subpath import => both 'aliased' and 'aliased-subpath-import').
	 *
	 * Moreover an alias per definition is also a regular dependency. So we also
	 * need to exclude those.
	 *
	 * Something similar goes for dependencies that are imported as 'type-only' -
	 * which are some sort of regular dependency as well. Hence the use of the
	 * DEPENDENCY_TYPE_DUPLICATES_THAT_MATTER set.
	 */

	if (Object.hasOwn(pRule.to, "moreThanOneDependencyType")) {
		return (
			pRule.to.moreThanOneDependencyType ===
			pDependency.dependencyTypes.filter((pDependencyType) =>
				DEPENDENCY_TYPE_DUPLICATES_THAT_MATTER.has(pDependencyType),
			).length >
				1
		);
	}
	return true;
}

function matchesAncestor(pRule, pModule, pDependency) {
	if (Object.hasOwn(pRule.to, "ancestor")) {
		if (pDependency.coreModule || pDependency.couldNotResolve) {
			return false;
		}
		const lModulePath = (0,posix_.dirname)((0,posix_.resolve)(pModule.source)) + posix_.sep;
		const lDependencyPath = (0,posix_.dirname)((0,posix_.resolve)(pDependency.resolved)) + posix_.sep;
		const lDoesMatchAncestor =
			lModulePath.startsWith(lDependencyPath) &&
			lModulePath.length > lDependencyPath.length;

		if (pRule.to.ancestor) {
			return lDoesMatchAncestor;
		} else {
			return !lDoesMatchAncestor;
		}
	}
	return true;
}

;// CONCATENATED MODULE: ./node_modules/dependency-cruiser/src/analyze/derive/reachable.mjs
/* eslint-disable security/detect-object-injection, no-inline-comments */



function isReachableRule(pRule) {
	return Object.hasOwn(pRule?.to ?? {}, "reachable");
}

function getReachableRules(pRuleSet) {
	return (pRuleSet?.forbidden ?? [])
		.filter(isReachableRule)
		.concat((pRuleSet?.allowed ?? []).filter(isReachableRule))
		.concat((pRuleSet?.required ?? []).filter(isReachableRule));
}

function isModuleInRuleFrom(pRule) {
	const lRuleFrom = pRule.from ?? pRule.module;
	if (!lRuleFrom) {
		return () => false;
	}
	const lRuleFromPathRE = lRuleFrom.path
		? getCachedRegExp(lRuleFrom.path)
		: null;
	const lRuleFromPathNotRE = lRuleFrom.pathNot
		? getCachedRegExp(lRuleFrom.pathNot)
		: null;

	return (pModule) => {
		if (lRuleFromPathRE && !lRuleFromPathRE.test(pModule.source)) {
			return false;
		}
		if (lRuleFromPathNotRE && lRuleFromPathNotRE.test(pModule.source)) {
			return false;
		}
		return true;
	};
}

function isModuleInRuleTo(pRule, pModuleTo, pModuleFrom) {
	const lGroups = pModuleFrom
		? extractGroups(pRule.from ?? pRule.module, pModuleFrom.source)
		: [];

	return (
		matchToModulePath(pRule, pModuleTo, lGroups) &&
		matchToModulePathNot(pRule, pModuleTo, lGroups)
	);
}

function mergeReachableProperties(pModule, pRule, pIsReachable, pModuleFrom) {
	const lReachables = pModule.reachable || [];
	const lIndexExistingReachable = lReachables.findIndex(
		(pReachable) => pReachable.asDefinedInRule === pRule.name,
	);

	if (lIndexExistingReachable > -1) {
		lReachables[lIndexExistingReachable].value =
			lReachables[lIndexExistingReachable].value || pIsReachable;
		return lReachables;
	}
	lReachables.push({
		value: pIsReachable,
		asDefinedInRule: pRule.name,
		matchedFrom: pModuleFrom,
	});
	return lReachables;
}

function mergeReachesProperties(pFromModule, pToModule, pRule, pPath) {
	const lReaches = pFromModule.reaches || [];
	const lIndexExistingReachable = lReaches.findIndex(
		(pReachable) => pReachable.asDefinedInRule === pRule.name,
	);

	if (lIndexExistingReachable > -1) {
		const lModules =
			lReaches[lIndexExistingReachable].modules /* c8 ignore next */ || [];
		lModules.push({
			source: pToModule.source,
			via: pPath,
		});
		lReaches[lIndexExistingReachable].modules = lModules;
		return lReaches;
	}
	lReaches.push({
		asDefinedInRule: pRule.name,
		modules: [{ source: pToModule.source, via: pPath }],
	});
	return lReaches;
}

function hasCapturingGroups(pRule) {
	const lCapturingGroupPlaceholderRe = /\$[0-9]+/;

	return (
		lCapturingGroupPlaceholderRe.test(pRule?.to?.path ?? "") ||
		lCapturingGroupPlaceholderRe.test(pRule?.to?.pathNot ?? "")
	);
}

function buildGraphMaps(pGraph) {
	const lForwardMap = new Map();
	const lReverseMap = new Map();

	for (const lModule of pGraph) {
		const lEdges = (lModule.dependencies ?? []).map((pDependency) => ({
			name: pDependency.resolved,
			dependencyTypes: pDependency.dependencyTypes ?? [],
		}));

		lForwardMap.set(lModule.source, lEdges);
		for (const lEdge of lEdges) {
			let lPredecessors = lReverseMap.get(lEdge.name);
			if (!lPredecessors) {
				lPredecessors = [];
				lReverseMap.set(lEdge.name, lPredecessors);
			}
			lPredecessors.push(lModule.source);
		}
	}

	return { forwardMap: lForwardMap, reverseMap: lReverseMap };
}

function enqueuePredecessors(pNode, pReverseMap, pVisited, pQueue) {
	const lPredecessors = pReverseMap.get(pNode);
	if (!lPredecessors) {
		return;
	}
	for (const lPredecessor of lPredecessors) {
		if (!pVisited.has(lPredecessor)) {
			pVisited.add(lPredecessor);
			pQueue.push(lPredecessor);
		}
	}
}

function computeCanReachSet(pTargetSources, pReverseMap) {
	const lCanReach = new Set();
	const lQueue = [];

	for (const lTarget of pTargetSources) {
		enqueuePredecessors(lTarget, pReverseMap, lCanReach, lQueue);
	}

	let lHead = 0;
	while (lHead < lQueue.length) {
		enqueuePredecessors(lQueue[lHead++], pReverseMap, lCanReach, lQueue);
	}

	return lCanReach;
}

function recordOrigin(pTarget, pOrigin, pOrigins, pQueue) {
	const lTargetOrigins = pOrigins.get(pTarget);
	if (!lTargetOrigins) {
		pOrigins.set(pTarget, [pOrigin]);
		pQueue.push([pTarget, pOrigin]);
	} else if (lTargetOrigins.length < 2 && lTargetOrigins[0] !== pOrigin) {
		lTargetOrigins.push(pOrigin);
		pQueue.push([pTarget, pOrigin]);
	}
}

/**
 * Multi-source forward BFS recording up to two distinct origin `from` modules
 * per visited node (via paths of length >= 1). Keeping up to two origins lets
 * us answer in O(1) whether a node is reachable from some `from` module other
 * than itself, while bounding total work to O(|V| + |E|).
 */
function computeReachableOrigins(pFromSources, pForwardMap) {
	const lOrigins = new Map();
	const lQueue = [];

	for (const lFrom of pFromSources) {
		for (const lEdge of pForwardMap.get(lFrom)) {
			recordOrigin(lEdge.name, lFrom, lOrigins, lQueue);
		}
	}

	let lHead = 0;
	while (lHead < lQueue.length) {
		const [lCurrent, lOrigin] = lQueue[lHead++];
		for (const lEdge of pForwardMap.get(lCurrent) ?? []) {
			recordOrigin(lEdge.name, lOrigin, lOrigins, lQueue);
		}
	}

	return lOrigins;
}

function isReachableFromOther(pSource, pReachableOrigins) {
	const lOrigins = pReachableOrigins.get(pSource);
	return lOrigins ? lOrigins.some((pOrigin) => pOrigin !== pSource) : false;
}

function isReachableFromSet(pTarget, pFromSet, pReverseMap) {
	const lVisited = new Set();
	const lQueue = [];

	enqueuePredecessors(pTarget, pReverseMap, lVisited, lQueue);

	let lHead = 0;
	while (lHead < lQueue.length) {
		const lCurrent = lQueue[lHead++];
		if (pFromSet.has(lCurrent)) {
			return true;
		}
		enqueuePredecessors(lCurrent, pReverseMap, lVisited, lQueue);
	}

	return false;
}

function findReachableParents(pStart, pForwardMap) {
	const lVisited = new Set([pStart]);
	const lParent = new Map();
	const lQueue = [pStart];
	let lHead = 0;

	while (lHead < lQueue.length) {
		const lCurrent = lQueue[lHead++];
		for (const lEdge of pForwardMap.get(lCurrent) ?? []) {
			if (!lVisited.has(lEdge.name)) {
				lVisited.add(lEdge.name);
				lParent.set(lEdge.name, { prev: lCurrent, edge: lEdge });
				lQueue.push(lEdge.name);
			}
		}
	}

	return lParent;
}

function reconstructPath(pTarget, pParent) {
	const lPath = [];
	let lCursor = pTarget;

	while (pParent.has(lCursor)) {
		const lStep = pParent.get(lCursor);
		lPath.push(lStep.edge);
		lCursor = lStep.prev;
	}
	lPath.reverse();
	return lPath;
}

function addReachesToModule(
	pModule,
	pCandidateToModules,
	pForwardMap,
	pReachableRule,
	pCanReachTo,
) {
	if (pCanReachTo && !pCanReachTo.has(pModule.source)) {
		return pModule;
	}

	const lParent = findReachableParents(pModule.source, pForwardMap);
	if (lParent.size === 0) {
		return pModule;
	}

	for (const lToModule of pCandidateToModules) {
		if (
			lParent.has(lToModule.source) &&
			(pCanReachTo || isModuleInRuleTo(pReachableRule, lToModule, pModule))
		) {
			pModule.reaches = mergeReachesProperties(
				pModule,
				lToModule,
				pReachableRule,
				reconstructPath(lToModule.source, lParent),
			);
		}
	}
	return pModule;
}

function addReachableToModule(
	pModule,
	pReachableRule,
	pFilteredFromModules,
	pHasGroups,
	pReachableOrigins,
	pReverseMap,
) {
	if (!pHasGroups) {
		if (!isModuleInRuleTo(pReachableRule, pModule)) {
			return pModule;
		}
		const lFirstMatchedFrom = pFilteredFromModules.find(
			(pFromModule) => pFromModule.source !== pModule.source,
		);
		if (!lFirstMatchedFrom) {
			return pModule;
		}
		pModule.reachable = mergeReachableProperties(
			pModule,
			pReachableRule,
			isReachableFromOther(pModule.source, pReachableOrigins),
			lFirstMatchedFrom.source,
		);
		return pModule;
	}

	const lMatchingFromSources = [];
	for (const lFromModule of pFilteredFromModules) {
		if (
			pModule.source !== lFromModule.source &&
			isModuleInRuleTo(pReachableRule, pModule, lFromModule)
		) {
			lMatchingFromSources.push(lFromModule.source);
		}
	}
	if (lMatchingFromSources.length === 0) {
		return pModule;
	}

	const lIsReachable =
		isReachableFromOther(pModule.source, pReachableOrigins) &&
		isReachableFromSet(
			pModule.source,
			new Set(lMatchingFromSources),
			pReverseMap,
		);
	pModule.reachable = mergeReachableProperties(
		pModule,
		pReachableRule,
		lIsReachable,
		lMatchingFromSources[0],
	);
	return pModule;
}

function addReachabilityToGraph(
	pGraph,
	pReachableRule,
	pForwardMap,
	pReverseMap,
) {
	const lIsInRuleFrom = isModuleInRuleFrom(pReachableRule);
	const lFromModules = pGraph.filter(lIsInRuleFrom);
	const lHasGroups = hasCapturingGroups(pReachableRule);
	const lNeedsReaches =
		pReachableRule.to.reachable === true ||
		pReachableRule.name === "not-in-allowed";
	const lNeedsReachable =
		pReachableRule.to.reachable === false ||
		pReachableRule.name === "not-in-allowed" ||
		Boolean(pReachableRule.module);

	let lCandidateToModules = pGraph;
	let lCanReachTo = null;
	if (!lHasGroups && lNeedsReaches) {
		lCandidateToModules = pGraph.filter((pModule) =>
			isModuleInRuleTo(pReachableRule, pModule),
		);
		lCanReachTo = computeCanReachSet(
			lCandidateToModules.map((pModule) => pModule.source),
			pReverseMap,
		);
	}

	const lReachableOrigins = lNeedsReachable
		? computeReachableOrigins(
				lFromModules.map((pModule) => pModule.source),
				pForwardMap,
			)
		: null;

	return pGraph.map((pModule) => {
		// mutating pModule intentionally for performance; callers pass a cloned graph
		let lModule = pModule;

		if (lNeedsReaches && lIsInRuleFrom(lModule)) {
			lModule = addReachesToModule(
				lModule,
				lCandidateToModules,
				pForwardMap,
				pReachableRule,
				lCanReachTo,
			);
		}
		if (lNeedsReachable) {
			lModule = addReachableToModule(
				lModule,
				pReachableRule,
				lFromModules,
				lHasGroups,
				lReachableOrigins,
				pReverseMap,
			);
		}
		return lModule;
	});
}

/**
 * Annotates modules in the dependency graph with `reaches` and `reachable`
 * properties for all reachability rules in the rule set.
 *
 * @param {import("../../../types/dependency-cruiser.mjs").IModule[]} pGraph
 * @param {import("../../../types/rule-set.mjs").IFlattenedRuleSet} pRuleSet
 * @returns {import("../../../types/dependency-cruiser.mjs").IModule[]}
 */
function deriveReachables(pGraph, pRuleSet) {
	const lReachableRules = pRuleSet ? getReachableRules(pRuleSet) : [];

	if (lReachableRules.length > 0) {
		const { forwardMap: lForwardMap, reverseMap: lReverseMap } =
			buildGraphMaps(pGraph);

		let lResultGraph = structuredClone(pGraph);
		for (const lRule of lReachableRules) {
			lResultGraph = addReachabilityToGraph(
				lResultGraph,
				lRule,
				lForwardMap,
				lReverseMap,
			);
		}
		return lResultGraph;
	}
	return pGraph;
}

;// CONCATENATED MODULE: ./node_modules/dependency-cruiser/src/validate/rule-classifiers.mjs
/**
 * @param {import("../../types/strict-rule-set").IStrictAnyRuleType} pRule a dependency-cruiser rule
 * @returns {boolean} whether or not the rule is 'module only'
 */
function isModuleOnlyRule(pRule) {
	return (
		Object.hasOwn(pRule?.from ?? {}, "orphan") ||
		// note: the to might become optional for required rules
		Object.hasOwn(pRule?.to ?? {}, "reachable") ||
		Object.hasOwn(pRule, "module")
	);
}
/**
 *
 * @param {import("../../types/strict-rule-set").IStrictAnyRuleType} pRule
 * @returns {boolean} whether or not the scope of the rule is "folder" or something else
 */
function isFolderScope(pRule) {
	// TODO might be possible to just rule pRule.scope as it's now
	// normalized away before getting here.
	return (pRule?.scope ?? "module") === "folder";
}

;// CONCATENATED MODULE: ./node_modules/dependency-cruiser/src/validate/match-module-rule-helpers.mjs



/**
 * @import { IModule } from "../../types/cruise-result.mjs";
 * @import { IAnyRuleType } from "../../types/rule-set.mjs";
 */

/**
 * Returns true if pRule is an orphan rule and pModule is an orphan.
 * Returns false in all other cases
 *
 * @param {IAnyRuleType} pRule
 * @param {IModule} pModule
 * @returns {boolean}
 */
function matchesOrphanRule(pRule, pModule) {
	return (
		Object.hasOwn(pRule?.from ?? {}, "orphan") &&
		// @ts-expect-error the 'hasOwn' above guarantees there's a 'from.orphan' attribute
		pModule.orphan === pRule.from.orphan &&
		matchesFromPath(pRule, pModule) &&
		matchesFromPathNot(pRule, pModule)
	);
}

/**
 * Returns true if pRule is a 'reachable' rule and pModule matches the reachability
 * criteria.
 * Returns false in all other cases
 *
 * @param {IAnyRuleType} pRule
 * @param {IModule} pModule
 * @returns {boolean}
 */
function matchesReachableRule(pRule, pModule) {
	if (
		Object.hasOwn(pRule?.to ?? {}, "reachable") &&
		Object.hasOwn(pModule, "reachable")
	) {
		// @ts-expect-error the 'hasOwn' above ensures the 'reachable' exists
		const lReachableRecord = pModule.reachable.find(
			(pReachable) =>
				pReachable.asDefinedInRule === pRule.name &&
				// @ts-expect-error the 'hasOwn' above ensures the 'to.reachable' exists
				pReachable.value === pRule.to.reachable,
		);
		if (lReachableRecord) {
			const lGroups = extractGroups(pRule.from, lReachableRecord.matchedFrom);

			return (
				matchToModulePath(pRule, pModule, lGroups) &&
				matchToModulePathNot(pRule, pModule, lGroups)
			);
		}
	}
	return false;
}

/**
 * Returns true if pRule is a 'reaches' rule and pModule matches the reachability
 * criteria.
 * Returns false in all other cases
 *
 * @param {IAnyRuleType} pRule
 * @param {IModule} pModule
 * @returns {boolean}
 */
function matchesReachesRule(pRule, pModule) {
	return (
		Object.hasOwn(pRule?.to ?? {}, "reachable") &&
		Object.hasOwn(pModule, "reaches") &&
		// @ts-expect-error the 'hasOwn' above guarantees the .reaches exists
		pModule.reaches.some(
			(pReaches) =>
				pReaches.asDefinedInRule === pRule.name &&
				pReaches.modules.some(
					(pReachesModule) =>
						matchToModulePath(pRule, pReachesModule) &&
						matchToModulePathNot(pRule, pReachesModule),
				),
		)
	);
}
/**
 *
 * @param {IAnyRuleType} pRule
 * @param {string[]} pDependents
 * @returns {boolean}
 */
function dependentsCountsMatch(pRule, pDependents) {
	const lMatchingDependentsCount = pDependents.filter(
		(pDependent) =>
			(!pRule.from.path || getCachedRegExp(pRule.from.path).test(pDependent)) &&
			(!pRule.from.pathNot ||
				!getCachedRegExp(pRule.from.pathNot).test(pDependent)),
	).length;
	return (
		(!pRule.module.numberOfDependentsLessThan ||
			lMatchingDependentsCount < pRule.module.numberOfDependentsLessThan) &&
		(!pRule.module.numberOfDependentsMoreThan ||
			lMatchingDependentsCount > pRule.module.numberOfDependentsMoreThan)
	);
}

/**
 *
 * @param {IAnyRuleType} pRule
 * @param {IModule} pModule
 * @returns {boolean}
 */

function matchesDependentsRule(pRule, pModule) {
	if (
		(Object.hasOwn(pModule, "dependents") &&
			Object.hasOwn(pRule?.module ?? {}, "numberOfDependentsLessThan")) ||
		Object.hasOwn(pRule?.module ?? {}, "numberOfDependentsMoreThan")
	) {
		return (
			// group matching seems like a nice idea, however, the 'from' part of the
			// rule is going to match not one module (as with regular dependency rules)
			// but a whole bunch of them, being the 'dependents'. So that match is going
			// to produce not one result, but one per matching dependent. To get meaningful
			// results we'd probably have to loop over these and or the
			// matchToModulePath together.
			matchesModulePath(pRule, pModule) &&
			matchesModulePathNot(pRule, pModule) &&
			dependentsCountsMatch(pRule, pModule.dependents)
		);
	}
	return false;
}

;// CONCATENATED MODULE: ./node_modules/dependency-cruiser/src/validate/match-module-rule.mjs



/**
 * @import { IModule } from "../../types/cruise-result.mjs";
 * @import { IAnyRuleType } from "../../types/rule-set.mjs";
 */

/**
 * @param {IModule} pModule
 * @returns {(pRule:IAnyRuleType) => boolean}
 */
function match(pModule) {
	return (pRule) =>
		matchesOrphanRule(pRule, pModule) ||
		matchesReachableRule(pRule, pModule) ||
		matchesReachesRule(pRule, pModule) ||
		matchesDependentsRule(pRule, pModule);
}

/**
 * @param {IAnyRuleType} pRule
 * @returns boolean
 */
const isInteresting = (pRule) =>
	isModuleOnlyRule(pRule) && !isFolderScope(pRule);

/* harmony default export */ const match_module_rule = ({
	match,
	isInteresting,
});

;// CONCATENATED MODULE: ./node_modules/dependency-cruiser/src/validate/match-dependency-rule.mjs
// @ts-check




/**
 * @import { IDependency, IModule } from "../../types/cruise-result.mjs";
 * @import { IAnyRuleType } from "../../types/rule-set.mjs";
 */

/**
 * @param {IModule} pFrom
 * @param {IDependency} pTo
 * @returns {(pRule) => boolean}
 */
function match_dependency_rule_match(pFrom, pTo) {
	// eslint-disable-next-line complexity
	return (pRule) => {
		const lGroups = extractGroups(pRule.from, pFrom.source);

		return (
			matchesFromPath(pRule, pFrom) &&
			matchesFromPathNot(pRule, pFrom) &&
			matchesToPath(pRule, pTo, lGroups) &&
			matchesToPathNot(pRule, pTo, lGroups) &&
			matchesToDependencyTypes(pRule, pTo) &&
			matchesToDependencyTypesNot(pRule, pTo) &&
			matchesMoreThanOneDependencyType(pRule, pTo) &&
			// preCompilationOnly is not a mandatory attribute, but if the attribute
			// is in the rule but not in the dependency there won't be a match
			// anyway, so we can use the default propertyEquals method regardless
			propertyEquals(pRule, pTo, "preCompilationOnly") &&
			// couldNotResolve, circular, dynamic and exoticallyRequired _are_ mandatory
			propertyEquals(pRule, pTo, "couldNotResolve") &&
			propertyEquals(pRule, pTo, "circular") &&
			propertyEquals(pRule, pTo, "dynamic") &&
			propertyEquals(pRule, pTo, "exoticallyRequired") &&
			propertyMatches(pRule, pTo, "license", "license") &&
			propertyMatchesNot(pRule, pTo, "licenseNot", "license") &&
			propertyMatches(pRule, pTo, "exoticRequire", "exoticRequire") &&
			propertyMatchesNot(pRule, pTo, "exoticRequireNot", "exoticRequire") &&
			matchesToVia(pRule, pTo, lGroups) &&
			matchesToViaOnly(pRule, pTo, lGroups) &&
			matchesToIsMoreUnstable(pRule, pFrom, pTo) &&
			matchesAncestor(pRule, pFrom, pTo)
		);
	};
}

/**
 * @param {IAnyRuleType} pRule
 * @returns boolean
 */
const match_dependency_rule_isInteresting = (pRule) =>
	!isModuleOnlyRule(pRule) && !isFolderScope(pRule);

/* harmony default export */ const match_dependency_rule = ({
	match: match_dependency_rule_match,
	isInteresting: match_dependency_rule_isInteresting,
});

;// CONCATENATED MODULE: ./node_modules/dependency-cruiser/src/validate/violates-required-rule.mjs




/**
 * Returns true if the module violates the rule.
 * Returns false in all other cases.
 *
 * @param {import("../../types/rule-set.mjs").IRequiredRuleType} pRule
 * @param {import("../../types/cruise-result.mjs").IModule} pModule
 * @returns {boolean}
 */
function violatesRequiredRule(pRule, pModule) {
	let lReturnValue = false;

	if (
		matchesModulePath(pRule, pModule) &&
		matchesModulePathNot(pRule, pModule)
	) {
		if (pRule.to.reachable) {
			lReturnValue = !matchesReachesRule(pRule, pModule);
		}

		if (lReturnValue || !pRule.to.reachable) {
			const lGroups = extractGroups(pRule.module, pModule.source);
			const lMatchesSelf = matchToModulePath(pRule, pModule, lGroups);
			lReturnValue =
				!lMatchesSelf &&
				!pModule.dependencies.some((pDependency) =>
					matchesToPath(pRule, pDependency, lGroups),
				);
		}
	}
	return lReturnValue;
}

;// CONCATENATED MODULE: ./node_modules/dependency-cruiser/src/validate/match-folder-dependency-rule.mjs




function fromFolderPath(pRule, pFromFolder) {
	return (
		!pRule.from.path || getCachedRegExp(pRule.from.path).test(pFromFolder.name)
	);
}

function fromFolderPathNot(pRule, pFromFolder) {
	return (
		!pRule.from.pathNot ||
		!getCachedRegExp(pRule.from.pathNot).test(pFromFolder.name)
	);
}

function toFolderPath(pRule, pToFolder, pGroups) {
	return (
		!pRule.to.path ||
		getCachedRegExp(replaceGroupPlaceholders(pRule.to.path, pGroups)).test(
			pToFolder.name,
		)
	);
}

function toFolderPathNot(pRule, pToFolder, pGroups) {
	return (
		!pRule.to.pathNot ||
		!getCachedRegExp(replaceGroupPlaceholders(pRule.to.pathNot, pGroups)).test(
			pToFolder.name,
		)
	);
}

/**
 *
 * @param {import("../../types/cruise-result.mjs").IFolder} pFromFolder
 * @param {import("../../types/cruise-result.mjs").IFolderDependency} pToFolder
 * @returns {(pRule) => boolean}
 */
function match_folder_dependency_rule_match(pFromFolder, pToFolder) {
	return (pRule) => {
		const lGroups = extractGroups(pRule.from, pFromFolder.name);

		// TODO: via's
		return (
			fromFolderPath(pRule, pFromFolder) &&
			fromFolderPathNot(pRule, pFromFolder) &&
			toFolderPath(pRule, pToFolder, lGroups) &&
			toFolderPathNot(pRule, pToFolder, lGroups) &&
			matchesToIsMoreUnstable(pRule, pFromFolder, pToFolder) &&
			propertyEquals(pRule, pToFolder, "circular")
		);
	};
}
/**
 *
 * @param {any} pRule
 * @returns boolean
 */
const match_folder_dependency_rule_isInteresting = (pRule) =>
	isFolderScope(pRule) && !isModuleOnlyRule(pRule);

/* harmony default export */ const match_folder_dependency_rule = ({
	match: match_folder_dependency_rule_match,
	isInteresting: match_folder_dependency_rule_isInteresting,
});

;// CONCATENATED MODULE: ./node_modules/dependency-cruiser/src/validate/index.mjs





/**
 * @import { IValidationResult } from "./index.d.ts";
 */

function compareSeverity(pFirst, pSecond) {
	const lSeverity2Int = {
		error: 1,
		warn: 2,
		info: 3,
	};

	return lSeverity2Int[pFirst.severity] - lSeverity2Int[pSecond.severity];
}

function validateAgainstAllowedRules(pRuleSet, pMatchModule, pFrom, pTo) {
	const lFoundRuleViolations = [];

	if (pRuleSet.allowed) {
		const lInterestingAllowedRules = pRuleSet.allowed.filter(
			pMatchModule.isInteresting,
		);

		if (
			lInterestingAllowedRules.length > 0 &&
			!lInterestingAllowedRules.some(pMatchModule.match(pFrom, pTo))
		) {
			lFoundRuleViolations.push({
				severity: pRuleSet.allowedSeverity,
				name: "not-in-allowed",
			});
		}
	}
	return lFoundRuleViolations;
}

function validateAgainstForbiddenRules(pRuleSet, pMatchModule, pFrom, pTo) {
	pRuleSet.forbidden = pRuleSet.forbidden || [];

	return pRuleSet.forbidden
		.filter(pMatchModule.isInteresting)
		.filter(pMatchModule.match(pFrom, pTo))
		.map((pMatchedRule) => ({
			severity: pMatchedRule.severity,
			name: pMatchedRule.name,
		}));
}

function validateAgainstRequiredRules(pRuleSet, pModule, pMatchModule) {
	let lFoundRequiredRuleViolations = [];

	if (pRuleSet?.required) {
		lFoundRequiredRuleViolations = pRuleSet.required
			.filter(pMatchModule.isInteresting)
			.filter((pRule) => violatesRequiredRule(pRule, pModule))
			.map((pMatchedRule) => ({
				severity: pMatchedRule.severity,
				name: pMatchedRule.name,
			}));
	}
	return lFoundRequiredRuleViolations;
}

/**
 *
 * @param {*} pRuleSet
 * @param {*} pFrom
 * @param {*} pTo
 * @param {*} pMatchModule
 * @returns {IValidationResult}
 */
function validateAgainstRules(pRuleSet, pFrom, pTo, pMatchModule) {
	/** @type {IValidationResult} */
	const lReturnValue = { valid: true };

	const lFoundRuleViolations = validateAgainstAllowedRules(
		pRuleSet,
		pMatchModule,
		pFrom,
		pTo,
	)
		.concat(validateAgainstForbiddenRules(pRuleSet, pMatchModule, pFrom, pTo))
		.concat(validateAgainstRequiredRules(pRuleSet, pFrom, pMatchModule))
		.sort(compareSeverity);

	lReturnValue.valid = lFoundRuleViolations.length === 0;
	if (!lReturnValue.valid) {
		lReturnValue.rules = lFoundRuleViolations;
	}
	return lReturnValue;
}
function validateModule(pRuleSet, pModule) {
	return validateAgainstRules(pRuleSet, pModule, {}, match_module_rule);
}

function validateDependency(pRuleSet, pFrom, pTo) {
	return validateAgainstRules(pRuleSet, pFrom, pTo, match_dependency_rule);
}

function validateFolder(pRuleSet, pFromFolder, pToFolder) {
	return validateAgainstRules(
		pRuleSet,
		pFromFolder,
		pToFolder,
		matchFolderRule,
	);
}

;// CONCATENATED MODULE: ./node_modules/dependency-cruiser/src/analyze/add-validations.mjs


function addDependencyViolations(pModule, pDependency, pRuleSet, pValidate) {
	return {
		...pDependency,
		...(pValidate
			? validateDependency(pRuleSet, pModule, pDependency)
			: { valid: true }),
	};
}

/**
 * Runs through all dependencies, validates them
 * - when there's a transgression: adds it
 * - when everything is hunky-dory: adds the dependency is valid
 *
 * @param  {Partial<import("../../types/cruise-result.mjs").IModule>[]} pModules array of modules
 * @param  {import("../../types/rule-set.mjs").IFlattenedRuleSet} pRuleSet normalized & validated rule set
 * @param {boolean} pValidate - whether or not to validate (typically you want to pass 'true' here)
 * @returns {import("../../types/cruise-result.mjs").IModule[]} the same array of modules, with for each
 *                  of them added whether or not it is
 *                  valid and if not which rules were violated
 */
function addValidations(pModules, pRuleSet, pValidate) {
	return pModules.map((pModule) => ({
		...pModule,
		...(pValidate ? validateModule(pRuleSet, pModule) : { valid: true }),
		dependencies: pModule.dependencies.map((pDependency) =>
			addDependencyViolations(pModule, pDependency, pRuleSet, pValidate),
		),
	}));
}

;// CONCATENATED MODULE: ./node_modules/dependency-cruiser/src/analyze/summarize/is-same-violation.mjs
function pluckName({ name }) {
	return name;
}

// eslint-disable-next-line complexity
function isSameViolation(pLeftViolation, pRightViolation) {
	if (pLeftViolation.rule.name === pRightViolation.rule.name) {
		if (pRightViolation.cycle && pLeftViolation.cycle) {
			return (
				pLeftViolation.cycle.length === pRightViolation.cycle.length &&
				pLeftViolation.cycle
					.map(pluckName)
					.every((pModule) =>
						pRightViolation.cycle.map(pluckName).includes(pModule),
					)
			);
		}
		if (pRightViolation.via && pLeftViolation.via) {
			return (
				pLeftViolation.from === pRightViolation.from &&
				pLeftViolation.to === pRightViolation.to &&
				pLeftViolation.via.length === pRightViolation.via.length &&
				pLeftViolation.via
					.map(pluckName)
					.every((pModule) =>
						pRightViolation.via.map(pluckName).includes(pModule),
					)
			);
		}
		return (
			pLeftViolation.from === pRightViolation.from &&
			pLeftViolation.to === pRightViolation.to
		);
	}
	return false;
}

// EXTERNAL MODULE: ./node_modules/dependency-cruiser/src/utl/bus.mjs
var bus = __webpack_require__(15526);
;// CONCATENATED MODULE: ./node_modules/dependency-cruiser/src/analyze/soften-known-violations.mjs



function softenModuleViolation(
	pRule,
	pModuleSource,
	pKnownModuleViolations,
	pSoftenedSeverity,
) {
	return {
		...pRule,
		severity: pKnownModuleViolations.some(
			(pKnownError) =>
				pKnownError.from === pModuleSource &&
				pKnownError.rule.name === pRule.name,
		)
			? pSoftenedSeverity
			: pRule.severity,
	};
}

function softenDependencyViolation(
	pViolationKey,
	pKnownDependencyViolations,
	pSoftenedSeverity,
) {
	return {
		...pViolationKey.rule,
		severity: pKnownDependencyViolations.some((pKnownError) =>
			isSameViolation(pKnownError, pViolationKey),
		)
			? pSoftenedSeverity
			: pViolationKey.rule.severity,
	};
}

function softenDependencyViolations(
	pDependency,
	pModuleSource,
	pKnownDependencyViolations,
	pSoftenedSeverity,
) {
	if (!pDependency.valid) {
		return {
			...pDependency,
			rules: pDependency.rules.map((pRule) =>
				softenDependencyViolation(
					{
						rule: pRule,
						from: pModuleSource,
						to: pDependency.resolved,
						cycle: pDependency.cycle,
					},
					pKnownDependencyViolations,
					pSoftenedSeverity,
				),
			),
		};
	}
	return pDependency;
}

/**
 *
 * @param {import("../../types/cruise-result.mjs").IModule} pModule
 * @param {import("../../types/baseline-violations.mjs").IBaselineViolations} pKnownViolations
 * @param {import("../../types/shared-types.mjs").SeverityType} pSoftenedSeverity
 * @returns {import("../../types/cruise-result.mjs").IModule}
 */
function softenKnownViolation(pModule, pKnownViolations, pSoftenedSeverity) {
	let lReturnValue = pModule;

	if (!pModule.valid) {
		lReturnValue = {
			...pModule,
			rules: pModule.rules.map((pRule) =>
				softenModuleViolation(
					pRule,
					pModule.source,
					pKnownViolations.filter((pKnownViolation) =>
						["module", "reachability"].includes(pKnownViolation.type),
					),
					pSoftenedSeverity,
				),
			),
		};
	}

	lReturnValue = {
		...lReturnValue,
		dependencies: pModule.dependencies.map((pDependency) =>
			softenDependencyViolations(
				pDependency,
				pModule.source,
				pKnownViolations.filter((pKnownViolation) =>
					["dependency", "cycle", "instability"].includes(pKnownViolation.type),
				),
				pSoftenedSeverity,
			),
		),
	};

	// TODO: folder level violations (e.g. with 'instability' rules - these need
	// to be softened within the "folders" node, which lives next to the "modules"
	// one)

	return lReturnValue;
}

/**
 *
 * @param {import("../../types/cruise-result.mjs").IModule[]} pModules
 * @param {import("../../types/baseline-violations.mjs").IBaselineViolations} pKnownViolations
 * @param {boolean} pIgnoreKnown
 * @param {import("../../types/shared-types.mjs").SeverityType} pSoftenedSeverity
 * @returns {import("../../types/cruise-result.mjs").IModule[]}
 */
function softenKnownViolations(
	pModules,
	pKnownViolations,
	pIgnoreKnown,
	pSoftenedSeverity = "ignore",
) {
	if (pKnownViolations && !(pIgnoreKnown === false)) {
		bus/* bus */.jJ.info("analyze: compare to known violations");
		return pModules.map((pModule) =>
			softenKnownViolation(pModule, pKnownViolations, pSoftenedSeverity),
		);
	}
	return pModules;
}

;// CONCATENATED MODULE: ./node_modules/dependency-cruiser/src/analyze/derive/module-utl.mjs
function metricsAreCalculable(pModule) {
	return (
		!pModule.coreModule &&
		!pModule.couldNotResolve &&
		!pModule.matchesDoNotFollow
	);
}

/**
 * returns the Instability of a component given the number of incoming (afferent)
 * and outgoing (efferent) connections ('couplings')
 *
 * @param {number} pEfferentCouplingCount
 * @param {number} pAfferentCouplingCount
 * @returns number
 */
function calculateInstability(
	pEfferentCouplingCount,
	pAfferentCouplingCount,
) {
	// when both afferentCouplings and efferentCouplings equal 0 instability will
	// yield NaN. Judging Bob Martin's intention, a component with no outgoing
	// dependencies is maximum stable (0)
	return (
		pEfferentCouplingCount /
			(pEfferentCouplingCount + pAfferentCouplingCount) || 0
	);
}

;// CONCATENATED MODULE: ./node_modules/dependency-cruiser/src/analyze/derive/metrics/get-module-metrics.mjs


function addInstabilityMetric(pModule) {
	return {
		...pModule,
		...(metricsAreCalculable(pModule)
			? {
					instability: calculateInstability(
						pModule.dependencies.length,
						pModule.dependents.length,
					),
				}
			: {}),
	};
}

function addInstabilityToDependency(pIndexedModules) {
	return (pDependency) => ({
		...pDependency,
		instability:
			(pIndexedModules.findVertexByName(pDependency.resolved) || {})
				.instability || 0,
	});
}

function deNormalizeInstabilityMetricsToDependencies(
	pModule,
	pIndexedModules,
) {
	return {
		...pModule,
		dependencies: pModule.dependencies.map(
			addInstabilityToDependency(pIndexedModules),
		),
	};
}

;// CONCATENATED MODULE: ./node_modules/dependency-cruiser/src/analyze/derive/metrics/index.mjs



function deriveModulesMetrics(pModules, pOptions) {
	if (pOptions.metrics) {
		const lModules = pModules.map(addInstabilityMetric);
		const lIndexedModules = new IndexedModuleGraph(lModules);

		return lModules.map((pModule) =>
			deNormalizeInstabilityMetricsToDependencies(pModule, lIndexedModules),
		);
	}
	return pModules;
}

;// CONCATENATED MODULE: ./node_modules/dependency-cruiser/src/graph-utl/match-facade.mjs


function filenameMatchesPattern(pFullPathToFile, pPattern) {
	return getCachedRegExp(pPattern).test(pFullPathToFile);
}

function moduleMatchesFilter(pModule, pFilter) {
	return filenameMatchesPattern(pModule.source, pFilter.path);
}

function dependencyMatchesFilter(pDependency, pFilter) {
	return filenameMatchesPattern(pDependency.resolved, pFilter.path);
}

;// CONCATENATED MODULE: ./node_modules/dependency-cruiser/src/graph-utl/add-focus.mjs



function getFocusModules(pModules, pFilter) {
	return pModules.filter((pModule) => moduleMatchesFilter(pModule, pFilter));
}

function tag(pModuleNamesSet) {
	return (pModule) => ({
		...pModule,
		matchesFocus: pModuleNamesSet.has(pModule.source),
	});
}

function scrub(pModuleNamesSet) {
	return (pModule) => ({
		...pModule,
		dependencies: pModule.dependencies.filter(({ resolved }) =>
			pModuleNamesSet.has(resolved),
		),
	});
}

/**
 *
 * @param {import("../../types/dependency-cruiser.mjs").IModule[]} pModules
 * @param {import("../../types/strict-filter-types.mjs").IStrictFocusType} pFilter
 * @returns
 */
function addFocus(pModules, pFilter) {
	if (pFilter?.path) {
		const lDepth = typeof pFilter.depth === "undefined" ? 1 : pFilter.depth;
		const lFocusedModuleNames = getFocusModules(pModules, pFilter).map(
			({ source }) => source,
		);
		let lReachableModuleNamesArray = [];
		const lIndexedModules = new IndexedModuleGraph(pModules);

		for (const lFocusedModule of lFocusedModuleNames) {
			lReachableModuleNamesArray = lReachableModuleNamesArray
				.concat(
					lIndexedModules.findTransitiveDependents(lFocusedModule, lDepth),
				)
				.concat(
					lIndexedModules.findTransitiveDependencies(lFocusedModule, lDepth),
				);
		}

		const lFocusedModuleNamesSet = new Set(lFocusedModuleNames);
		const lReachableModuleNamesSet = new Set(lReachableModuleNamesArray);

		return pModules
			.filter(({ source }) => lReachableModuleNamesSet.has(source))
			.map(scrub(lReachableModuleNamesSet))
			.map(tag(lFocusedModuleNamesSet));
	}
	return pModules;
}

;// CONCATENATED MODULE: ./node_modules/dependency-cruiser/src/analyze/analyze-modules.mjs










/** @import { IModule, IOptions } from "../../types/dependency-cruiser.mjs" */

/**
 * @param {IModule[]} pModules
 * @param {IOptions} pOptions
 * @returns {IModule[]}
 */
function analyzeModules(pModules, pOptions) {
	bus/* bus */.jJ.info("analyze: cycles");

	let lModules = detectAndAddCycles(pModules, {
		pSourceAttribute: "source",
		pDependencyName: "resolved",
		pSkipAnalysisNotInRules: pOptions.skipAnalysisNotInRules,
		pRuleSet: pOptions.ruleSet,
	});
	bus/* bus */.jJ.info("analyze: dependents");
	lModules = addDependents(lModules, pOptions);
	bus/* bus */.jJ.info("analyze: orphans");
	lModules = deriveOrphans(lModules, pOptions);
	bus/* bus */.jJ.info("analyze: reachables");
	lModules = deriveReachables(lModules, pOptions.ruleSet);
	bus/* bus */.jJ.info("analyze: module metrics");
	lModules = deriveModulesMetrics(lModules, pOptions);
	bus/* bus */.jJ.info("analyze: focus");
	lModules = addFocus(lModules, pOptions.focus);

	// when validate === false we might want to skip the addValidations.
	// We don't at this time, however, as "valid" is a mandatory
	// attribute (to simplify reporter logic)
	bus/* bus */.jJ.info("analyze: validations");
	lModules = addValidations(lModules, pOptions.ruleSet, pOptions.validate);

	lModules = softenKnownViolations(
		lModules,
		pOptions.knownViolations,
		pOptions.ignoreKnown,
	);

	return lModules;
}


/***/ }),

/***/ 75945:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ mergeConfigs)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _utl_array_util_mjs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41280);



function extendNamedRule(pExtendedRule, pForbiddenArrayBase) {
	return pForbiddenArrayBase
		.filter(({ name }) => name === pExtendedRule.name)
		.reduce(
			(pAll, pBaseRule) => ({
				/* oxlint-disable-next-line no-accumulating-spread */
				...pBaseRule,
				/* oxlint-disable-next-line no-accumulating-spread */
				...pAll,
			}),
			pExtendedRule,
		);
}

/**
 * Extends the given pForbiddenArrayBase with the pForbiddenArrayExtended.
 *
 * Conflict resolution:
 * - if the rule is anonymous: unique on the complete content of the rule
 * - if the rule has a name: unique by that name (where the same name
 *   rules get merged, where individual attributes of the named rules
 *   in pForbiddenArrayExtended win)
 *
 * @param {*} pRuleArrayExtended - array of 'forbidden' rules that extend the ...
 * @param {*} pRuleArrayBase - array of 'forbidden' rules to extend
 *
 * @returns {Array} - the merged array
 */
function mergeRules(pRuleArrayExtended, pRuleArrayBase) {
	// merge anonymous on 100% equality
	const lAnonymousRules = (0,_utl_array_util_mjs__WEBPACK_IMPORTED_MODULE_1__/* .uniqWith */ .Mp)(
		pRuleArrayExtended.concat(pRuleArrayBase).filter(({ name }) => !name),
		node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual,
	);

	let lNamedRules = pRuleArrayExtended
		.filter(({ name }) => name)
		.map((pNamedRule) => extendNamedRule(pNamedRule, pRuleArrayBase));

	// merge named rules based on unique name
	lNamedRules = (0,_utl_array_util_mjs__WEBPACK_IMPORTED_MODULE_1__/* .uniqBy */ .hS)(
		// ordered extended => base because the uniqBy picks the
		// first it encounters and we want the ones from the
		// extended in case of a conflict

		// the other concats (anonymous, allowed) don't need it
		// but have it to be consistent with this
		lNamedRules.concat(pRuleArrayBase).filter(({ name }) => name),
		({ name }) => name,
	);

	return lNamedRules.concat(lAnonymousRules);
}

/**
 * Extends the given pAllowedArrayBase with the pAllowedArrayExtended.
 *
 * Conflict resolution: unique on the complete content of the rule
 *
 * @param {*} pAllowedArrayExtended - array of 'allowed' rules that extend the ///
 * @param {*} pAllowedArrayBase - array of 'allowed' rules to extend
 *
 * @returns {Array} - the merged array
 */
function mergeAllowedRules(pAllowedArrayExtended, pAllowedArrayBase) {
	return (0,_utl_array_util_mjs__WEBPACK_IMPORTED_MODULE_1__/* .uniqWith */ .Mp)(
		pAllowedArrayExtended.concat(pAllowedArrayBase),
		node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual,
	);
}

function mergeOptions(pOptionsExtended, pOptionsBase) {
	// TODO: make implementation less naive (?)
	return { ...pOptionsBase, ...pOptionsExtended };
}

/**
 * returns the severity for the allowed rule - and "warn" if neither
 * passed dependency-cruiser configs contain it.
 *
 * @param {*} pConfigExtended - a dependency-cruiser-config that extends ...
 * @param {*} pConfigBase - a base dependency-cruiser-config
 *
 * @returns {string} - a string from the SeverityType value set
 */
function mergeAllowedSeverities(pConfigExtended, pConfigBase) {
	return (
		pConfigExtended?.allowedSeverity ?? pConfigBase?.allowedSeverity ?? "warn"
	);
}

/**
 * Merges the extended rule set into the base:
 *
 * - forbidden and allowed rules arrays get concat'ed and uniq'd
 * - named forbidden rules from the extended set 'win' from the ones
 *   with the same in name in the base set
 * - for the allowedSeverity the extended one 'wins' - if none is present it
 *   gets to be 'warn'
 * - options get simply object assigned
 * @param {*} pConfigExtended - a dependency-cruiser-config that extends ...
 * @param {*} pConfigBase - a base dependency-cruiser-config
 *
 * @returns {Object} - The merged rule set
 */
// eslint-disable-next-line complexity
function mergeConfigs(pConfigExtended, pConfigBase) {
	const lForbidden = mergeRules(
		pConfigExtended?.forbidden ?? [],
		pConfigBase?.forbidden ?? [],
	);
	const lRequired = mergeRules(
		pConfigExtended?.required ?? [],
		pConfigBase?.required ?? [],
	);
	const lAllowed = mergeAllowedRules(
		pConfigExtended?.allowed ?? [],
		pConfigBase?.allowed ?? [],
	);

	return {
		...(lForbidden.length > 0 ? { forbidden: lForbidden } : {}),
		...(lRequired.length > 0 ? { required: lRequired } : {}),
		...(lAllowed.length > 0
			? {
					allowed: lAllowed,
					allowedSeverity: mergeAllowedSeverities(pConfigExtended, pConfigBase),
				}
			: {}),
		options: mergeOptions(
			pConfigExtended?.options ?? {},
			pConfigBase?.options ?? {},
		),
	};
}


/***/ }),

/***/ 40017:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ normalizeREProperties),
/* harmony export */   r: () => (/* binding */ normalizeToREAsString)
/* harmony export */ });
/* harmony import */ var _utl_object_util_mjs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4538);


const RE_PROPERTIES = [
	"path",
	"pathNot",
	"license",
	"licenseNot",
	"exoticRequire",
	"exoticRequireNot",
];

/**
 *
 * @param {string|string[]} pStringish
 * @returns {string}
 */
function normalizeToREAsString(pStringish) {
	if (Array.isArray(pStringish)) {
		return pStringish.join("|");
	}
	return pStringish;
}

function normalizeREProperties(
	pPropertyContainer,
	pREProperties = RE_PROPERTIES,
) {
	const lPropertyContainer = structuredClone(pPropertyContainer);

	for (const lProperty of pREProperties) {
		// lProperty can be nested properties, so we use _.has and _.get
		// instead of elvis operators
		if ((0,_utl_object_util_mjs__WEBPACK_IMPORTED_MODULE_0__/* .has */ .zy)(lPropertyContainer, lProperty)) {
			(0,_utl_object_util_mjs__WEBPACK_IMPORTED_MODULE_0__/* .set */ .hZ)(
				lPropertyContainer,
				lProperty,

				normalizeToREAsString((0,_utl_object_util_mjs__WEBPACK_IMPORTED_MODULE_0__/* .get */ .Jt)(lPropertyContainer, lProperty)),
			);
		}
	}
	return lPropertyContainer;
}


/***/ }),

/***/ 60857:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ assertRuleSetValid)
});

// EXTERNAL MODULE: ./node_modules/safe-regex/index.js
var safe_regex = __webpack_require__(895);
;// CONCATENATED MODULE: ./node_modules/dependency-cruiser/src/report/plugins.mjs
function isValidPlugin(pPluginFunction) {
	let lReturnValue = false;
	/** @type {import('../../types/dependency-cruiser.mjs').ICruiseResult} */
	const lMinimalCruiseResult = {
		modules: [],
		summary: {
			error: 0,
			info: 0,
			warn: 0,
			ignore: 0,
			totalCruised: 0,
			violations: [],
			optionsUsed: {},
		},
	};

	if (typeof pPluginFunction === "function") {
		const lTestReportOutput = pPluginFunction(lMinimalCruiseResult);
		lReturnValue =
			Object.hasOwn(lTestReportOutput, "output") &&
			Object.hasOwn(lTestReportOutput, "exitCode") &&
			typeof lTestReportOutput.exitCode === "number";
	}
	return lReturnValue;
}

async function getPluginReporter(pOutputType) {
	/* oxlint-disable-next-line no-useless-assignment */
	let lReturnValue = false;

	try {
		const lModule = await __webpack_require__(82452)(pOutputType);
		lReturnValue = lModule.default;
	} catch {
		throw new Error(
			`Could not find reporter plugin '${pOutputType}' (or it isn't valid)`,
		);
	}
	if (!isValidPlugin(lReturnValue)) {
		throw new Error(`${pOutputType} is not a valid plugin`);
	}
	return lReturnValue;
}

function plugins_getExternalPluginReporter(pOutputType) {
	const lPluginPatternRE = /^plugin:(?<pluginName>.+)$/;
	const lPluginMatch = lPluginPatternRE.exec(pOutputType || "");

	if (lPluginMatch?.groups) {
		return getPluginReporter(lPluginMatch.groups.pluginName);
	}

	return false;
}

;// CONCATENATED MODULE: ./node_modules/dependency-cruiser/src/report/index.mjs


const TYPE2MODULE = new Map([
	["anon", "./anon/index.mjs"],
	["archi", "./dot/dot-custom.mjs"],
	["azure-devops", "./azure-devops.mjs"],
	["baseline", "./baseline.mjs"],
	["cdot", "./dot/dot-custom.mjs"],
	["csv", "./csv.mjs"],
	["d2", "./d2.mjs"],
	["ddot", "./dot/dot-folder.mjs"],
	["dot", "./dot/dot-module.mjs"],
	["err-html", "./error-html/index.mjs"],
	["err-long", "./error-long.mjs"],
	["err", "./error.mjs"],
	["fdot", "./dot/dot-flat.mjs"],
	["flat", "./dot/dot-flat.mjs"],
	["html", "./html/index.mjs"],
	["json", "./json.mjs"],
	["markdown", "./markdown.mjs"],
	["mermaid", "./mermaid.mjs"],
	["metrics", "./metrics.mjs"],
	["null", "./null.mjs"],
	["teamcity", "./teamcity.mjs"],
	["text", "./text.mjs"],
	["dot-webpage", "./dot-webpage/dot-module.mjs"],
	["x-dot-webpage", "./dot-webpage/dot-module.mjs"],
]);

/**
 * Returns the reporter function associated with given output type,
 * or the identity reporter if that output type wasn't found
 *
 * @param {import("../../types/shared-types.mjs").OutputType} pOutputType -
 * @returns {function} - a function that takes an ICruiseResult, optionally
 *                       an options object (specific to that function)
 *                       and returns an IReporterOutput
 */
async function getReporter(pOutputType) {
	/* oxlint-disable-next-line no-useless-assignment */
	let lReturnValue = {};
	if (pOutputType?.startsWith("plugin:")) {
		lReturnValue = await getExternalPluginReporter(pOutputType);
	} else {
		const lModuleToImport = TYPE2MODULE.get(pOutputType) ?? "./identity.mjs";
		const lModule = await __webpack_require__(82452)(lModuleToImport);
		lReturnValue = lModule.default;
	}
	return lReturnValue;
}

/**
 * Returns a list of all currently available reporters
 *
 * @returns {import("../../types/shared-types.mjs").OutputType[]} -
 */
function getAvailableReporters() {
	return Array.from(TYPE2MODULE.keys());
}

;// CONCATENATED MODULE: ./node_modules/dependency-cruiser/src/main/options/assert-validity.mjs
/* eslint-disable security/detect-object-injection */



/**
 * @import { ICruiseOptions, IFormatOptions } from "../../../types/options.mjs";
 */

const MODULE_SYSTEM_LIST_RE = /^(?:(?:cjs|amd|es6|tsd)(?:,|$)){1,4}/i;
const VALID_DEPTH_RE = /^\d{1,2}$/;

function isObject(pObject) {
	return (
		typeof pObject === "object" && !Array.isArray(pObject) && pObject !== null
	);
}
function deepMerge(pTarget, pSource) {
	const lOutput = structuredClone(pTarget);

	for (const lKey in pSource) {
		if (isObject(pSource[lKey])) {
			if (lKey in pTarget) {
				lOutput[lKey] = deepMerge(pTarget[lKey], pSource[lKey]);
			} else {
				Object.assign(lOutput, { [lKey]: pSource[lKey] });
			}
		} else {
			Object.assign(lOutput, { [lKey]: pSource[lKey] });
		}
	}

	return lOutput;
}

function assertModuleSystemsValid(pModuleSystems) {
	if (
		pModuleSystems &&
		Array.isArray(pModuleSystems) &&
		!pModuleSystems.every((pModuleSystem) =>
			MODULE_SYSTEM_LIST_RE.test(pModuleSystem),
		)
	) {
		throw new Error(
			`Invalid module system list: '${pModuleSystems.join(", ")}'\n`,
		);
	}
}

function assertRegExpSafety(pPattern) {
	if (pPattern && !safe_regex(pPattern)) {
		throw new Error(
			`The pattern '${pPattern}' will probably run very slowly - cowardly refusing to run.\n`,
		);
	}
}

function assertOutputTypeValid(pOutputType) {
	if (
		pOutputType &&
		!getAvailableReporters().includes(pOutputType) &&
		!pOutputType.startsWith("plugin:")
	) {
		throw new Error(`'${pOutputType}' is not a valid output type.\n`);
	}
}

function assertMaxDepthValid(pDepth) {
	if (pDepth && !VALID_DEPTH_RE.test(pDepth.toString())) {
		throw new Error(
			`'${pDepth}' is not a valid depth - use an integer between 0 and 99`,
		);
	}
}

function assertFocusDepthValid(pFocusDepth) {
	const lFocusDepth = Number.parseInt(pFocusDepth, 10);
	const lMaxFocusDepth = 99;

	if (
		pFocusDepth &&
		(Number.isNaN(lFocusDepth) ||
			lFocusDepth < 0 ||
			lFocusDepth > lMaxFocusDepth)
	) {
		throw new Error(
			`'${pFocusDepth}' is not a valid focus depth - use an integer between 0 and ${lMaxFocusDepth}`,
		);
	}
}

function assertPathsSafety(pFilterOption) {
	if (typeof pFilterOption === "string") {
		assertRegExpSafety(pFilterOption);
	}

	assertRegExpSafety(pFilterOption?.path ?? "");
	assertRegExpSafety(pFilterOption?.pathNot ?? "");
}

/**
 * @param {any} pOptions
 * @throws {Error}
 * @returns {ICruiseOptions}
 */
function assertCruiseOptionsValid(pOptions) {
	let lReturnValue = {};

	if (pOptions) {
		// necessary because can slip through the cracks when passed as a cli parameter
		assertModuleSystemsValid(pOptions.moduleSystems);

		// necessary because this safety check can't be done in json schema (a.f.a.i.k.)
		assertPathsSafety(pOptions.doNotFollow);
		assertPathsSafety(pOptions.exclude);
		assertRegExpSafety(pOptions.includeOnly);
		assertRegExpSafety(pOptions.focus);
		assertRegExpSafety(pOptions.reaches);
		assertRegExpSafety(pOptions.highlight);
		assertRegExpSafety(pOptions.collapse);

		// necessary because not in the config schema
		assertOutputTypeValid(pOptions.outputType);

		// necessary because not found a way to do this properly in JSON schema
		assertMaxDepthValid(pOptions.maxDepth);

		assertFocusDepthValid(pOptions.focusDepth);

		if (pOptions?.ruleSet?.options) {
			lReturnValue = assertCruiseOptionsValid(pOptions.ruleSet.options);
		}
		return deepMerge(lReturnValue, pOptions);
	}
	return lReturnValue;
}

/**
 *
 * @param {IFormatOptions} pFormatOptions
 * @throws {Error}
 */
function assertFormatOptionsValid(pFormatOptions) {
	assertPathsSafety(pFormatOptions.exclude);
	assertPathsSafety(pFormatOptions.focus);
	assertPathsSafety(pFormatOptions.reaches);
	assertPathsSafety(pFormatOptions.includeOnly);
	assertRegExpSafety(pFormatOptions.collapse);
	assertOutputTypeValid(pFormatOptions.outputType);
	assertFocusDepthValid(pFormatOptions.focusDepth);
}

// EXTERNAL MODULE: ./node_modules/dependency-cruiser/src/main/helpers.mjs
var helpers = __webpack_require__(40017);
// EXTERNAL MODULE: ./node_modules/dependency-cruiser/src/utl/bus.mjs
var bus = __webpack_require__(15526);
// EXTERNAL MODULE: ./node_modules/dependency-cruiser/src/utl/object-util.mjs
var object_util = __webpack_require__(4538);
;// CONCATENATED MODULE: ./node_modules/dependency-cruiser/src/schema/configuration.validate.mjs
const validate=(/* unused pure expression or super */ null && (de));/* harmony default export */ const configuration_validate = (de);const Ce={type:"string",enum:["error","warn","info","ignore"]};const We={type:"object",required:["from","to"],additionalProperties:!1,properties:{name:{type:"string"},severity:{$ref:"#/definitions/SeverityType"},scope:{type:"string",enum:["module","folder"]},comment:{type:"string"},from:{$ref:"#/definitions/FromRestrictionType"},to:{$ref:"#/definitions/ToRestrictionType"}}};function ue(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;if(e===0)if(s&&typeof s=="object"&&!Array.isArray(s)){const T=e;for(const h in s)if(!(h==="path"||h==="pathNot"||h==="orphan")){return ue.errors=[{instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:h},message:"must NOT have additional properties"}],!1;break}if(T===e){if(s.path!==void 0){let h=s.path;const u=e,o=e;let p=!1,m=null;const v=e;if(typeof h!="string"){const l={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[l]:r.push(l),e++}var f=v===e;f&&(p=!0,m=0);const c=e;if(e===c)if(Array.isArray(h)){var a=!0;const l=h.length;for(let P=0;P<l;P++){const O=e;if(typeof h[P]!="string"){const J={instancePath:t+"/path/"+P,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[J]:r.push(J),e++}var a=O===e;if(!a)break}}else{const l={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[l]:r.push(l),e++}var f=c===e;if(f&&p?(p=!1,m=[m,1]):f&&(p=!0,m=1),p)e=o,r!==null&&(o?r.length=o:r=null);else{const l={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:m},message:"must match exactly one schema in oneOf"};return r===null?r=[l]:r.push(l),e++,ue.errors=r,!1}var n=u===e}else var n=!0;if(n){if(s.pathNot!==void 0){let h=s.pathNot;const u=e,o=e;let p=!1,m=null;const v=e;if(typeof h!="string"){const P={instancePath:t+"/pathNot",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[P]:r.push(P),e++}var g=v===e;g&&(p=!0,m=0);const c=e;if(e===c)if(Array.isArray(h)){var i=!0;const P=h.length;for(let O=0;O<P;O++){const I=e;if(typeof h[O]!="string"){const z={instancePath:t+"/pathNot/"+O,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[z]:r.push(z),e++}var i=I===e;if(!i)break}}else{const P={instancePath:t+"/pathNot",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[P]:r.push(P),e++}var g=c===e;if(g&&p?(p=!1,m=[m,1]):g&&(p=!0,m=1),p)e=o,r!==null&&(o?r.length=o:r=null);else{const P={instancePath:t+"/pathNot",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:m},message:"must match exactly one schema in oneOf"};return r===null?r=[P]:r.push(P),e++,ue.errors=r,!1}var n=u===e}else var n=!0;if(n)if(s.orphan!==void 0){const h=e;if(typeof s.orphan!="boolean")return ue.errors=[{instancePath:t+"/orphan",schemaPath:"#/properties/orphan/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var n=h===e}else var n=!0}}}else return ue.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;return ue.errors=r,e===0}const Xe={type:"object",additionalProperties:!1,properties:{path:{$ref:"#/definitions/REAsStringsType"},pathNot:{$ref:"#/definitions/REAsStringsType"},couldNotResolve:{type:"boolean"},circular:{type:"boolean"},dynamic:{type:"boolean"},exoticallyRequired:{type:"boolean"},exoticRequire:{$ref:"#/definitions/REAsStringsType"},exoticRequireNot:{$ref:"#/definitions/REAsStringsType"},preCompilationOnly:{type:"boolean"},dependencyTypes:{type:"array",items:{$ref:"#/definitions/DependencyTypeType"}},dependencyTypesNot:{type:"array",items:{$ref:"#/definitions/DependencyTypeType"}},moreThanOneDependencyType:{type:"boolean"},license:{$ref:"#/definitions/REAsStringsType"},licenseNot:{$ref:"#/definitions/REAsStringsType"},via:{$ref:"#/definitions/MiniDependencyRestrictionType"},viaOnly:{$ref:"#/definitions/MiniDependencyRestrictionType"},viaNot:{deprecated:!0,$ref:"#/definitions/REAsStringsType"},viaSomeNot:{deprecated:!0,$ref:"#/definitions/REAsStringsType"},moreUnstable:{type:"boolean"},ancestor:{type:"boolean"}}},Fe={type:"string",enum:["aliased-subpath-import","aliased-tsconfig-base-url","aliased-tsconfig-paths","aliased-tsconfig","aliased-webpack","aliased-workspace","aliased","amd-define","amd-require","amd-exotic-require","core","deprecated","dynamic-import","exotic-require","export","import-equals","import","jsdoc","jsdoc-bracket-import","jsdoc-import-tag","local","localmodule","npm-bundled","npm-dev","npm-no-pkg","npm-optional","npm-peer","npm-unknown","npm","pre-compilation-only","process-get-builtin-module","require","triple-slash-amd-dependency","triple-slash-directive","triple-slash-file-reference","triple-slash-type-reference","type-import","type-only","undetermined","unknown"]},Le=Object.prototype.hasOwnProperty;function Se(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;const a=e;let f=!1,n=null;const i=e,g=e;let T=!1,h=null;const u=e;if(typeof s!="string"){const R={instancePath:t,schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[R]:r.push(R),e++}var m=u===e;m&&(T=!0,h=0);const o=e;if(e===o)if(Array.isArray(s)){var p=!0;const R=s.length;for(let F=0;F<R;F++){const V=e;if(typeof s[F]!="string"){const _={instancePath:t+"/"+F,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[_]:r.push(_),e++}var p=V===e;if(!p)break}}else{const R={instancePath:t,schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[R]:r.push(R),e++}var m=o===e;if(m&&T?(T=!1,h=[h,1]):m&&(T=!0,h=1),T)e=g,r!==null&&(g?r.length=g:r=null);else{const R={instancePath:t,schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:h},message:"must match exactly one schema in oneOf"};r===null?r=[R]:r.push(R),e++}var se=i===e;se&&(f=!0,n=0);const v=e;if(e===v)if(s&&typeof s=="object"&&!Array.isArray(s)){const R=e;for(const F in s)if(!(F==="path"||F==="pathNot"||F==="dependencyTypes"||F==="dependencyTypesNot")){const V={instancePath:t,schemaPath:"#/oneOf/1/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:F},message:"must NOT have additional properties"};r===null?r=[V]:r.push(V),e++;break}if(R===e){if(s.path!==void 0){let F=s.path;const V=e,$=e;let _=!1,w=null;const k=e;if(typeof F!="string"){const A={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[A]:r.push(A),e++}var l=k===e;l&&(_=!0,w=0);const X=e;if(e===X)if(Array.isArray(F)){var c=!0;const A=F.length;for(let E=0;E<A;E++){const Z=e;if(typeof F[E]!="string"){const Q={instancePath:t+"/path/"+E,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[Q]:r.push(Q),e++}var c=Z===e;if(!c)break}}else{const A={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[A]:r.push(A),e++}var l=X===e;if(l&&_?(_=!1,w=[w,1]):l&&(_=!0,w=1),_)e=$,r!==null&&($?r.length=$:r=null);else{const A={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:w},message:"must match exactly one schema in oneOf"};r===null?r=[A]:r.push(A),e++}var P=V===e}else var P=!0;if(P){if(s.pathNot!==void 0){let F=s.pathNot;const V=e,$=e;let _=!1,w=null;const k=e;if(typeof F!="string"){const E={instancePath:t+"/pathNot",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[E]:r.push(E),e++}var I=k===e;I&&(_=!0,w=0);const X=e;if(e===X)if(Array.isArray(F)){var O=!0;const E=F.length;for(let Z=0;Z<E;Z++){const xe=e;if(typeof F[Z]!="string"){const Ve={instancePath:t+"/pathNot/"+Z,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[Ve]:r.push(Ve),e++}var O=xe===e;if(!O)break}}else{const E={instancePath:t+"/pathNot",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[E]:r.push(E),e++}var I=X===e;if(I&&_?(_=!1,w=[w,1]):I&&(_=!0,w=1),_)e=$,r!==null&&($?r.length=$:r=null);else{const E={instancePath:t+"/pathNot",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:w},message:"must match exactly one schema in oneOf"};r===null?r=[E]:r.push(E),e++}var P=V===e}else var P=!0;if(P){if(s.dependencyTypes!==void 0){let F=s.dependencyTypes;const V=e;if(e===V)if(Array.isArray(F)){var J=!0;const _=F.length;for(let w=0;w<_;w++){let k=F[w];const X=e;if(typeof k!="string"){const E={instancePath:t+"/dependencyTypes/"+w,schemaPath:"#/definitions/DependencyTypeType/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[E]:r.push(E),e++}if(!(k==="aliased-subpath-import"||k==="aliased-tsconfig-base-url"||k==="aliased-tsconfig-paths"||k==="aliased-tsconfig"||k==="aliased-webpack"||k==="aliased-workspace"||k==="aliased"||k==="amd-define"||k==="amd-require"||k==="amd-exotic-require"||k==="core"||k==="deprecated"||k==="dynamic-import"||k==="exotic-require"||k==="export"||k==="import-equals"||k==="import"||k==="jsdoc"||k==="jsdoc-bracket-import"||k==="jsdoc-import-tag"||k==="local"||k==="localmodule"||k==="npm-bundled"||k==="npm-dev"||k==="npm-no-pkg"||k==="npm-optional"||k==="npm-peer"||k==="npm-unknown"||k==="npm"||k==="pre-compilation-only"||k==="process-get-builtin-module"||k==="require"||k==="triple-slash-amd-dependency"||k==="triple-slash-directive"||k==="triple-slash-file-reference"||k==="triple-slash-type-reference"||k==="type-import"||k==="type-only"||k==="undetermined"||k==="unknown")){const E={instancePath:t+"/dependencyTypes/"+w,schemaPath:"#/definitions/DependencyTypeType/enum",keyword:"enum",params:{allowedValues:Fe.enum},message:"must be equal to one of the allowed values"};r===null?r=[E]:r.push(E),e++}var J=X===e;if(!J)break}}else{const _={instancePath:t+"/dependencyTypes",schemaPath:"#/oneOf/1/properties/dependencyTypes/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[_]:r.push(_),e++}var P=V===e}else var P=!0;if(P)if(s.dependencyTypesNot!==void 0){let F=s.dependencyTypesNot;const V=e;if(e===V)if(Array.isArray(F)){var z=!0;const _=F.length;for(let w=0;w<_;w++){let k=F[w];const X=e;if(typeof k!="string"){const E={instancePath:t+"/dependencyTypesNot/"+w,schemaPath:"#/definitions/DependencyTypeType/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[E]:r.push(E),e++}if(!(k==="aliased-subpath-import"||k==="aliased-tsconfig-base-url"||k==="aliased-tsconfig-paths"||k==="aliased-tsconfig"||k==="aliased-webpack"||k==="aliased-workspace"||k==="aliased"||k==="amd-define"||k==="amd-require"||k==="amd-exotic-require"||k==="core"||k==="deprecated"||k==="dynamic-import"||k==="exotic-require"||k==="export"||k==="import-equals"||k==="import"||k==="jsdoc"||k==="jsdoc-bracket-import"||k==="jsdoc-import-tag"||k==="local"||k==="localmodule"||k==="npm-bundled"||k==="npm-dev"||k==="npm-no-pkg"||k==="npm-optional"||k==="npm-peer"||k==="npm-unknown"||k==="npm"||k==="pre-compilation-only"||k==="process-get-builtin-module"||k==="require"||k==="triple-slash-amd-dependency"||k==="triple-slash-directive"||k==="triple-slash-file-reference"||k==="triple-slash-type-reference"||k==="type-import"||k==="type-only"||k==="undetermined"||k==="unknown")){const E={instancePath:t+"/dependencyTypesNot/"+w,schemaPath:"#/definitions/DependencyTypeType/enum",keyword:"enum",params:{allowedValues:Fe.enum},message:"must be equal to one of the allowed values"};r===null?r=[E]:r.push(E),e++}var z=X===e;if(!z)break}}else{const _={instancePath:t+"/dependencyTypesNot",schemaPath:"#/oneOf/1/properties/dependencyTypesNot/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[_]:r.push(_),e++}var P=V===e}else var P=!0}}}}else{const R={instancePath:t,schemaPath:"#/oneOf/1/type",keyword:"type",params:{type:"object"},message:"must be object"};r===null?r=[R]:r.push(R),e++}var se=v===e;if(se&&f?(f=!1,n=[n,1]):se&&(f=!0,n=1),f)e=a,r!==null&&(a?r.length=a:r=null);else{const R={instancePath:t,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:n},message:"must match exactly one schema in oneOf"};return r===null?r=[R]:r.push(R),e++,Se.errors=r,!1}return Se.errors=r,e===0}function K(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;if(e===0)if(s&&typeof s=="object"&&!Array.isArray(s)){const se=e;for(const R in s)if(!Le.call(Xe.properties,R)){return K.errors=[{instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:R},message:"must NOT have additional properties"}],!1;break}if(se===e){if(s.path!==void 0){let R=s.path;const F=e,V=e;let $=!1,_=null;const w=e;if(typeof R!="string"){const X={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[X]:r.push(X),e++}var f=w===e;f&&($=!0,_=0);const k=e;if(e===k)if(Array.isArray(R)){var a=!0;const X=R.length;for(let A=0;A<X;A++){const E=e;if(typeof R[A]!="string"){const xe={instancePath:t+"/path/"+A,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[xe]:r.push(xe),e++}var a=E===e;if(!a)break}}else{const X={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[X]:r.push(X),e++}var f=k===e;if(f&&$?($=!1,_=[_,1]):f&&($=!0,_=1),$)e=V,r!==null&&(V?r.length=V:r=null);else{const X={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:_},message:"must match exactly one schema in oneOf"};return r===null?r=[X]:r.push(X),e++,K.errors=r,!1}var n=F===e}else var n=!0;if(n){if(s.pathNot!==void 0){let R=s.pathNot;const F=e,V=e;let $=!1,_=null;const w=e;if(typeof R!="string"){const A={instancePath:t+"/pathNot",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[A]:r.push(A),e++}var g=w===e;g&&($=!0,_=0);const k=e;if(e===k)if(Array.isArray(R)){var i=!0;const A=R.length;for(let E=0;E<A;E++){const Z=e;if(typeof R[E]!="string"){const Q={instancePath:t+"/pathNot/"+E,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[Q]:r.push(Q),e++}var i=Z===e;if(!i)break}}else{const A={instancePath:t+"/pathNot",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[A]:r.push(A),e++}var g=k===e;if(g&&$?($=!1,_=[_,1]):g&&($=!0,_=1),$)e=V,r!==null&&(V?r.length=V:r=null);else{const A={instancePath:t+"/pathNot",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:_},message:"must match exactly one schema in oneOf"};return r===null?r=[A]:r.push(A),e++,K.errors=r,!1}var n=F===e}else var n=!0;if(n){if(s.couldNotResolve!==void 0){const R=e;if(typeof s.couldNotResolve!="boolean")return K.errors=[{instancePath:t+"/couldNotResolve",schemaPath:"#/properties/couldNotResolve/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var n=R===e}else var n=!0;if(n){if(s.circular!==void 0){const R=e;if(typeof s.circular!="boolean")return K.errors=[{instancePath:t+"/circular",schemaPath:"#/properties/circular/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var n=R===e}else var n=!0;if(n){if(s.dynamic!==void 0){const R=e;if(typeof s.dynamic!="boolean")return K.errors=[{instancePath:t+"/dynamic",schemaPath:"#/properties/dynamic/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var n=R===e}else var n=!0;if(n){if(s.exoticallyRequired!==void 0){const R=e;if(typeof s.exoticallyRequired!="boolean")return K.errors=[{instancePath:t+"/exoticallyRequired",schemaPath:"#/properties/exoticallyRequired/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var n=R===e}else var n=!0;if(n){if(s.exoticRequire!==void 0){let R=s.exoticRequire;const F=e,V=e;let $=!1,_=null;const w=e;if(typeof R!="string"){const A={instancePath:t+"/exoticRequire",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[A]:r.push(A),e++}var h=w===e;h&&($=!0,_=0);const k=e;if(e===k)if(Array.isArray(R)){var T=!0;const A=R.length;for(let E=0;E<A;E++){const Z=e;if(typeof R[E]!="string"){const Q={instancePath:t+"/exoticRequire/"+E,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[Q]:r.push(Q),e++}var T=Z===e;if(!T)break}}else{const A={instancePath:t+"/exoticRequire",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[A]:r.push(A),e++}var h=k===e;if(h&&$?($=!1,_=[_,1]):h&&($=!0,_=1),$)e=V,r!==null&&(V?r.length=V:r=null);else{const A={instancePath:t+"/exoticRequire",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:_},message:"must match exactly one schema in oneOf"};return r===null?r=[A]:r.push(A),e++,K.errors=r,!1}var n=F===e}else var n=!0;if(n){if(s.exoticRequireNot!==void 0){let R=s.exoticRequireNot;const F=e,V=e;let $=!1,_=null;const w=e;if(typeof R!="string"){const A={instancePath:t+"/exoticRequireNot",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[A]:r.push(A),e++}var o=w===e;o&&($=!0,_=0);const k=e;if(e===k)if(Array.isArray(R)){var u=!0;const A=R.length;for(let E=0;E<A;E++){const Z=e;if(typeof R[E]!="string"){const Q={instancePath:t+"/exoticRequireNot/"+E,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[Q]:r.push(Q),e++}var u=Z===e;if(!u)break}}else{const A={instancePath:t+"/exoticRequireNot",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[A]:r.push(A),e++}var o=k===e;if(o&&$?($=!1,_=[_,1]):o&&($=!0,_=1),$)e=V,r!==null&&(V?r.length=V:r=null);else{const A={instancePath:t+"/exoticRequireNot",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:_},message:"must match exactly one schema in oneOf"};return r===null?r=[A]:r.push(A),e++,K.errors=r,!1}var n=F===e}else var n=!0;if(n){if(s.preCompilationOnly!==void 0){const R=e;if(typeof s.preCompilationOnly!="boolean")return K.errors=[{instancePath:t+"/preCompilationOnly",schemaPath:"#/properties/preCompilationOnly/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var n=R===e}else var n=!0;if(n){if(s.dependencyTypes!==void 0){let R=s.dependencyTypes;const F=e;if(e===F)if(Array.isArray(R)){var p=!0;const $=R.length;for(let _=0;_<$;_++){let w=R[_];const k=e;if(typeof w!="string")return K.errors=[{instancePath:t+"/dependencyTypes/"+_,schemaPath:"#/definitions/DependencyTypeType/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;if(!(w==="aliased-subpath-import"||w==="aliased-tsconfig-base-url"||w==="aliased-tsconfig-paths"||w==="aliased-tsconfig"||w==="aliased-webpack"||w==="aliased-workspace"||w==="aliased"||w==="amd-define"||w==="amd-require"||w==="amd-exotic-require"||w==="core"||w==="deprecated"||w==="dynamic-import"||w==="exotic-require"||w==="export"||w==="import-equals"||w==="import"||w==="jsdoc"||w==="jsdoc-bracket-import"||w==="jsdoc-import-tag"||w==="local"||w==="localmodule"||w==="npm-bundled"||w==="npm-dev"||w==="npm-no-pkg"||w==="npm-optional"||w==="npm-peer"||w==="npm-unknown"||w==="npm"||w==="pre-compilation-only"||w==="process-get-builtin-module"||w==="require"||w==="triple-slash-amd-dependency"||w==="triple-slash-directive"||w==="triple-slash-file-reference"||w==="triple-slash-type-reference"||w==="type-import"||w==="type-only"||w==="undetermined"||w==="unknown"))return K.errors=[{instancePath:t+"/dependencyTypes/"+_,schemaPath:"#/definitions/DependencyTypeType/enum",keyword:"enum",params:{allowedValues:Fe.enum},message:"must be equal to one of the allowed values"}],!1;var p=k===e;if(!p)break}}else return K.errors=[{instancePath:t+"/dependencyTypes",schemaPath:"#/properties/dependencyTypes/type",keyword:"type",params:{type:"array"},message:"must be array"}],!1;var n=F===e}else var n=!0;if(n){if(s.dependencyTypesNot!==void 0){let R=s.dependencyTypesNot;const F=e;if(e===F)if(Array.isArray(R)){var m=!0;const $=R.length;for(let _=0;_<$;_++){let w=R[_];const k=e;if(typeof w!="string")return K.errors=[{instancePath:t+"/dependencyTypesNot/"+_,schemaPath:"#/definitions/DependencyTypeType/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;if(!(w==="aliased-subpath-import"||w==="aliased-tsconfig-base-url"||w==="aliased-tsconfig-paths"||w==="aliased-tsconfig"||w==="aliased-webpack"||w==="aliased-workspace"||w==="aliased"||w==="amd-define"||w==="amd-require"||w==="amd-exotic-require"||w==="core"||w==="deprecated"||w==="dynamic-import"||w==="exotic-require"||w==="export"||w==="import-equals"||w==="import"||w==="jsdoc"||w==="jsdoc-bracket-import"||w==="jsdoc-import-tag"||w==="local"||w==="localmodule"||w==="npm-bundled"||w==="npm-dev"||w==="npm-no-pkg"||w==="npm-optional"||w==="npm-peer"||w==="npm-unknown"||w==="npm"||w==="pre-compilation-only"||w==="process-get-builtin-module"||w==="require"||w==="triple-slash-amd-dependency"||w==="triple-slash-directive"||w==="triple-slash-file-reference"||w==="triple-slash-type-reference"||w==="type-import"||w==="type-only"||w==="undetermined"||w==="unknown"))return K.errors=[{instancePath:t+"/dependencyTypesNot/"+_,schemaPath:"#/definitions/DependencyTypeType/enum",keyword:"enum",params:{allowedValues:Fe.enum},message:"must be equal to one of the allowed values"}],!1;var m=k===e;if(!m)break}}else return K.errors=[{instancePath:t+"/dependencyTypesNot",schemaPath:"#/properties/dependencyTypesNot/type",keyword:"type",params:{type:"array"},message:"must be array"}],!1;var n=F===e}else var n=!0;if(n){if(s.moreThanOneDependencyType!==void 0){const R=e;if(typeof s.moreThanOneDependencyType!="boolean")return K.errors=[{instancePath:t+"/moreThanOneDependencyType",schemaPath:"#/properties/moreThanOneDependencyType/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var n=R===e}else var n=!0;if(n){if(s.license!==void 0){let R=s.license;const F=e,V=e;let $=!1,_=null;const w=e;if(typeof R!="string"){const A={instancePath:t+"/license",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[A]:r.push(A),e++}var c=w===e;c&&($=!0,_=0);const k=e;if(e===k)if(Array.isArray(R)){var v=!0;const A=R.length;for(let E=0;E<A;E++){const Z=e;if(typeof R[E]!="string"){const Q={instancePath:t+"/license/"+E,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[Q]:r.push(Q),e++}var v=Z===e;if(!v)break}}else{const A={instancePath:t+"/license",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[A]:r.push(A),e++}var c=k===e;if(c&&$?($=!1,_=[_,1]):c&&($=!0,_=1),$)e=V,r!==null&&(V?r.length=V:r=null);else{const A={instancePath:t+"/license",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:_},message:"must match exactly one schema in oneOf"};return r===null?r=[A]:r.push(A),e++,K.errors=r,!1}var n=F===e}else var n=!0;if(n){if(s.licenseNot!==void 0){let R=s.licenseNot;const F=e,V=e;let $=!1,_=null;const w=e;if(typeof R!="string"){const A={instancePath:t+"/licenseNot",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[A]:r.push(A),e++}var P=w===e;P&&($=!0,_=0);const k=e;if(e===k)if(Array.isArray(R)){var l=!0;const A=R.length;for(let E=0;E<A;E++){const Z=e;if(typeof R[E]!="string"){const Q={instancePath:t+"/licenseNot/"+E,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[Q]:r.push(Q),e++}var l=Z===e;if(!l)break}}else{const A={instancePath:t+"/licenseNot",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[A]:r.push(A),e++}var P=k===e;if(P&&$?($=!1,_=[_,1]):P&&($=!0,_=1),$)e=V,r!==null&&(V?r.length=V:r=null);else{const A={instancePath:t+"/licenseNot",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:_},message:"must match exactly one schema in oneOf"};return r===null?r=[A]:r.push(A),e++,K.errors=r,!1}var n=F===e}else var n=!0;if(n){if(s.via!==void 0){const R=e;Se(s.via,{instancePath:t+"/via",parentData:s,parentDataProperty:"via",rootData:D})||(r=r===null?Se.errors:r.concat(Se.errors),e=r.length);var n=R===e}else var n=!0;if(n){if(s.viaOnly!==void 0){const R=e;Se(s.viaOnly,{instancePath:t+"/viaOnly",parentData:s,parentDataProperty:"viaOnly",rootData:D})||(r=r===null?Se.errors:r.concat(Se.errors),e=r.length);var n=R===e}else var n=!0;if(n){if(s.viaNot!==void 0){let R=s.viaNot;const F=e,V=e;let $=!1,_=null;const w=e;if(typeof R!="string"){const A={instancePath:t+"/viaNot",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[A]:r.push(A),e++}var I=w===e;I&&($=!0,_=0);const k=e;if(e===k)if(Array.isArray(R)){var O=!0;const A=R.length;for(let E=0;E<A;E++){const Z=e;if(typeof R[E]!="string"){const Q={instancePath:t+"/viaNot/"+E,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[Q]:r.push(Q),e++}var O=Z===e;if(!O)break}}else{const A={instancePath:t+"/viaNot",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[A]:r.push(A),e++}var I=k===e;if(I&&$?($=!1,_=[_,1]):I&&($=!0,_=1),$)e=V,r!==null&&(V?r.length=V:r=null);else{const A={instancePath:t+"/viaNot",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:_},message:"must match exactly one schema in oneOf"};return r===null?r=[A]:r.push(A),e++,K.errors=r,!1}var n=F===e}else var n=!0;if(n){if(s.viaSomeNot!==void 0){let R=s.viaSomeNot;const F=e,V=e;let $=!1,_=null;const w=e;if(typeof R!="string"){const A={instancePath:t+"/viaSomeNot",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[A]:r.push(A),e++}var z=w===e;z&&($=!0,_=0);const k=e;if(e===k)if(Array.isArray(R)){var J=!0;const A=R.length;for(let E=0;E<A;E++){const Z=e;if(typeof R[E]!="string"){const Q={instancePath:t+"/viaSomeNot/"+E,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[Q]:r.push(Q),e++}var J=Z===e;if(!J)break}}else{const A={instancePath:t+"/viaSomeNot",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[A]:r.push(A),e++}var z=k===e;if(z&&$?($=!1,_=[_,1]):z&&($=!0,_=1),$)e=V,r!==null&&(V?r.length=V:r=null);else{const A={instancePath:t+"/viaSomeNot",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:_},message:"must match exactly one schema in oneOf"};return r===null?r=[A]:r.push(A),e++,K.errors=r,!1}var n=F===e}else var n=!0;if(n){if(s.moreUnstable!==void 0){const R=e;if(typeof s.moreUnstable!="boolean")return K.errors=[{instancePath:t+"/moreUnstable",schemaPath:"#/properties/moreUnstable/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var n=R===e}else var n=!0;if(n)if(s.ancestor!==void 0){const R=e;if(typeof s.ancestor!="boolean")return K.errors=[{instancePath:t+"/ancestor",schemaPath:"#/properties/ancestor/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var n=R===e}else var n=!0}}}}}}}}}}}}}}}}}}}}else return K.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;return K.errors=r,e===0}function oe(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;if(e===0)if(s&&typeof s=="object"&&!Array.isArray(s)){let f;if(s.from===void 0&&(f="from")||s.to===void 0&&(f="to"))return oe.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:f},message:"must have required property '"+f+"'"}],!1;{const n=e;for(const i in s)if(!(i==="name"||i==="severity"||i==="scope"||i==="comment"||i==="from"||i==="to")){return oe.errors=[{instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:i},message:"must NOT have additional properties"}],!1;break}if(n===e){if(s.name!==void 0){const i=e;if(typeof s.name!="string")return oe.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var a=i===e}else var a=!0;if(a){if(s.severity!==void 0){let i=s.severity;const g=e;if(typeof i!="string")return oe.errors=[{instancePath:t+"/severity",schemaPath:"#/definitions/SeverityType/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;if(!(i==="error"||i==="warn"||i==="info"||i==="ignore"))return oe.errors=[{instancePath:t+"/severity",schemaPath:"#/definitions/SeverityType/enum",keyword:"enum",params:{allowedValues:Ce.enum},message:"must be equal to one of the allowed values"}],!1;var a=g===e}else var a=!0;if(a){if(s.scope!==void 0){let i=s.scope;const g=e;if(typeof i!="string")return oe.errors=[{instancePath:t+"/scope",schemaPath:"#/properties/scope/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;if(!(i==="module"||i==="folder"))return oe.errors=[{instancePath:t+"/scope",schemaPath:"#/properties/scope/enum",keyword:"enum",params:{allowedValues:We.properties.scope.enum},message:"must be equal to one of the allowed values"}],!1;var a=g===e}else var a=!0;if(a){if(s.comment!==void 0){const i=e;if(typeof s.comment!="string")return oe.errors=[{instancePath:t+"/comment",schemaPath:"#/properties/comment/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var a=i===e}else var a=!0;if(a){if(s.from!==void 0){const i=e;ue(s.from,{instancePath:t+"/from",parentData:s,parentDataProperty:"from",rootData:D})||(r=r===null?ue.errors:r.concat(ue.errors),e=r.length);var a=i===e}else var a=!0;if(a)if(s.to!==void 0){const i=e;K(s.to,{instancePath:t+"/to",parentData:s,parentDataProperty:"to",rootData:D})||(r=r===null?K.errors:r.concat(K.errors),e=r.length);var a=i===e}else var a=!0}}}}}}}else return oe.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;return oe.errors=r,e===0}const Ye={type:"object",required:["from","to"],additionalProperties:!1,properties:{name:{type:"string"},severity:{$ref:"#/definitions/SeverityType"},scope:{type:"string",enum:["module","folder"]},comment:{type:"string"},from:{$ref:"#/definitions/ReachabilityFromRestrictionType"},to:{$ref:"#/definitions/ReachabilityToRestrictionType"}}};function ge(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;if(e===0)if(s&&typeof s=="object"&&!Array.isArray(s)){const T=e;for(const h in s)if(!(h==="path"||h==="pathNot")){return ge.errors=[{instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:h},message:"must NOT have additional properties"}],!1;break}if(T===e){if(s.path!==void 0){let h=s.path;const u=e,o=e;let p=!1,m=null;const v=e;if(typeof h!="string"){const l={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[l]:r.push(l),e++}var f=v===e;f&&(p=!0,m=0);const c=e;if(e===c)if(Array.isArray(h)){var a=!0;const l=h.length;for(let P=0;P<l;P++){const O=e;if(typeof h[P]!="string"){const J={instancePath:t+"/path/"+P,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[J]:r.push(J),e++}var a=O===e;if(!a)break}}else{const l={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[l]:r.push(l),e++}var f=c===e;if(f&&p?(p=!1,m=[m,1]):f&&(p=!0,m=1),p)e=o,r!==null&&(o?r.length=o:r=null);else{const l={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:m},message:"must match exactly one schema in oneOf"};return r===null?r=[l]:r.push(l),e++,ge.errors=r,!1}var n=u===e}else var n=!0;if(n)if(s.pathNot!==void 0){let h=s.pathNot;const u=e,o=e;let p=!1,m=null;const v=e;if(typeof h!="string"){const P={instancePath:t+"/pathNot",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[P]:r.push(P),e++}var g=v===e;g&&(p=!0,m=0);const c=e;if(e===c)if(Array.isArray(h)){var i=!0;const P=h.length;for(let O=0;O<P;O++){const I=e;if(typeof h[O]!="string"){const z={instancePath:t+"/pathNot/"+O,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[z]:r.push(z),e++}var i=I===e;if(!i)break}}else{const P={instancePath:t+"/pathNot",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[P]:r.push(P),e++}var g=c===e;if(g&&p?(p=!1,m=[m,1]):g&&(p=!0,m=1),p)e=o,r!==null&&(o?r.length=o:r=null);else{const P={instancePath:t+"/pathNot",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:m},message:"must match exactly one schema in oneOf"};return r===null?r=[P]:r.push(P),e++,ge.errors=r,!1}var n=u===e}else var n=!0}}else return ge.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;return ge.errors=r,e===0}function ye(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;if(e===0)if(s&&typeof s=="object"&&!Array.isArray(s)){let T;if(s.reachable===void 0&&(T="reachable"))return ye.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:T},message:"must have required property '"+T+"'"}],!1;{const h=e;for(const u in s)if(!(u==="path"||u==="pathNot"||u==="reachable")){return ye.errors=[{instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:u},message:"must NOT have additional properties"}],!1;break}if(h===e){if(s.path!==void 0){let u=s.path;const o=e,p=e;let m=!1,v=null;const c=e;if(typeof u!="string"){const P={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[P]:r.push(P),e++}var f=c===e;f&&(m=!0,v=0);const l=e;if(e===l)if(Array.isArray(u)){var a=!0;const P=u.length;for(let O=0;O<P;O++){const I=e;if(typeof u[O]!="string"){const z={instancePath:t+"/path/"+O,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[z]:r.push(z),e++}var a=I===e;if(!a)break}}else{const P={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[P]:r.push(P),e++}var f=l===e;if(f&&m?(m=!1,v=[v,1]):f&&(m=!0,v=1),m)e=p,r!==null&&(p?r.length=p:r=null);else{const P={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:v},message:"must match exactly one schema in oneOf"};return r===null?r=[P]:r.push(P),e++,ye.errors=r,!1}var n=o===e}else var n=!0;if(n){if(s.pathNot!==void 0){let u=s.pathNot;const o=e,p=e;let m=!1,v=null;const c=e;if(typeof u!="string"){const O={instancePath:t+"/pathNot",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[O]:r.push(O),e++}var g=c===e;g&&(m=!0,v=0);const l=e;if(e===l)if(Array.isArray(u)){var i=!0;const O=u.length;for(let I=0;I<O;I++){const J=e;if(typeof u[I]!="string"){const se={instancePath:t+"/pathNot/"+I,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[se]:r.push(se),e++}var i=J===e;if(!i)break}}else{const O={instancePath:t+"/pathNot",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[O]:r.push(O),e++}var g=l===e;if(g&&m?(m=!1,v=[v,1]):g&&(m=!0,v=1),m)e=p,r!==null&&(p?r.length=p:r=null);else{const O={instancePath:t+"/pathNot",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:v},message:"must match exactly one schema in oneOf"};return r===null?r=[O]:r.push(O),e++,ye.errors=r,!1}var n=o===e}else var n=!0;if(n)if(s.reachable!==void 0){const u=e;if(typeof s.reachable!="boolean")return ye.errors=[{instancePath:t+"/reachable",schemaPath:"#/properties/reachable/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var n=u===e}else var n=!0}}}}else return ye.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;return ye.errors=r,e===0}function pe(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;if(e===0)if(s&&typeof s=="object"&&!Array.isArray(s)){let f;if(s.from===void 0&&(f="from")||s.to===void 0&&(f="to"))return pe.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:f},message:"must have required property '"+f+"'"}],!1;{const n=e;for(const i in s)if(!(i==="name"||i==="severity"||i==="scope"||i==="comment"||i==="from"||i==="to")){return pe.errors=[{instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:i},message:"must NOT have additional properties"}],!1;break}if(n===e){if(s.name!==void 0){const i=e;if(typeof s.name!="string")return pe.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var a=i===e}else var a=!0;if(a){if(s.severity!==void 0){let i=s.severity;const g=e;if(typeof i!="string")return pe.errors=[{instancePath:t+"/severity",schemaPath:"#/definitions/SeverityType/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;if(!(i==="error"||i==="warn"||i==="info"||i==="ignore"))return pe.errors=[{instancePath:t+"/severity",schemaPath:"#/definitions/SeverityType/enum",keyword:"enum",params:{allowedValues:Ce.enum},message:"must be equal to one of the allowed values"}],!1;var a=g===e}else var a=!0;if(a){if(s.scope!==void 0){let i=s.scope;const g=e;if(typeof i!="string")return pe.errors=[{instancePath:t+"/scope",schemaPath:"#/properties/scope/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;if(!(i==="module"||i==="folder"))return pe.errors=[{instancePath:t+"/scope",schemaPath:"#/properties/scope/enum",keyword:"enum",params:{allowedValues:Ye.properties.scope.enum},message:"must be equal to one of the allowed values"}],!1;var a=g===e}else var a=!0;if(a){if(s.comment!==void 0){const i=e;if(typeof s.comment!="string")return pe.errors=[{instancePath:t+"/comment",schemaPath:"#/properties/comment/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var a=i===e}else var a=!0;if(a){if(s.from!==void 0){const i=e;ge(s.from,{instancePath:t+"/from",parentData:s,parentDataProperty:"from",rootData:D})||(r=r===null?ge.errors:r.concat(ge.errors),e=r.length);var a=i===e}else var a=!0;if(a)if(s.to!==void 0){const i=e;ye(s.to,{instancePath:t+"/to",parentData:s,parentDataProperty:"to",rootData:D})||(r=r===null?ye.errors:r.concat(ye.errors),e=r.length);var a=i===e}else var a=!0}}}}}}}else return pe.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;return pe.errors=r,e===0}const Ze={type:"object",required:["module","from"],additionalProperties:!1,properties:{name:{type:"string"},severity:{$ref:"#/definitions/SeverityType"},scope:{type:"string",enum:["module","folder"]},comment:{type:"string"},module:{$ref:"#/definitions/DependentsModuleRestrictionType"},from:{$ref:"#/definitions/DependentsFromRestrictionType"}}};function ne(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;if(e===0)if(s&&typeof s=="object"&&!Array.isArray(s)){const T=e;for(const h in s)if(!(h==="path"||h==="pathNot"||h==="numberOfDependentsLessThan"||h==="numberOfDependentsMoreThan")){return ne.errors=[{instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:h},message:"must NOT have additional properties"}],!1;break}if(T===e){if(s.path!==void 0){let h=s.path;const u=e,o=e;let p=!1,m=null;const v=e;if(typeof h!="string"){const l={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[l]:r.push(l),e++}var f=v===e;f&&(p=!0,m=0);const c=e;if(e===c)if(Array.isArray(h)){var a=!0;const l=h.length;for(let P=0;P<l;P++){const O=e;if(typeof h[P]!="string"){const J={instancePath:t+"/path/"+P,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[J]:r.push(J),e++}var a=O===e;if(!a)break}}else{const l={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[l]:r.push(l),e++}var f=c===e;if(f&&p?(p=!1,m=[m,1]):f&&(p=!0,m=1),p)e=o,r!==null&&(o?r.length=o:r=null);else{const l={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:m},message:"must match exactly one schema in oneOf"};return r===null?r=[l]:r.push(l),e++,ne.errors=r,!1}var n=u===e}else var n=!0;if(n){if(s.pathNot!==void 0){let h=s.pathNot;const u=e,o=e;let p=!1,m=null;const v=e;if(typeof h!="string"){const P={instancePath:t+"/pathNot",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[P]:r.push(P),e++}var g=v===e;g&&(p=!0,m=0);const c=e;if(e===c)if(Array.isArray(h)){var i=!0;const P=h.length;for(let O=0;O<P;O++){const I=e;if(typeof h[O]!="string"){const z={instancePath:t+"/pathNot/"+O,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[z]:r.push(z),e++}var i=I===e;if(!i)break}}else{const P={instancePath:t+"/pathNot",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[P]:r.push(P),e++}var g=c===e;if(g&&p?(p=!1,m=[m,1]):g&&(p=!0,m=1),p)e=o,r!==null&&(o?r.length=o:r=null);else{const P={instancePath:t+"/pathNot",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:m},message:"must match exactly one schema in oneOf"};return r===null?r=[P]:r.push(P),e++,ne.errors=r,!1}var n=u===e}else var n=!0;if(n){if(s.numberOfDependentsLessThan!==void 0){let h=s.numberOfDependentsLessThan;const u=e;if(!(typeof h=="number"&&!(h%1)&&!isNaN(h)&&isFinite(h)))return ne.errors=[{instancePath:t+"/numberOfDependentsLessThan",schemaPath:"#/properties/numberOfDependentsLessThan/type",keyword:"type",params:{type:"integer"},message:"must be integer"}],!1;if(e===u&&typeof h=="number"&&isFinite(h)){if(h>100||isNaN(h))return ne.errors=[{instancePath:t+"/numberOfDependentsLessThan",schemaPath:"#/properties/numberOfDependentsLessThan/maximum",keyword:"maximum",params:{comparison:"<=",limit:100},message:"must be <= 100"}],!1;if(h<0||isNaN(h))return ne.errors=[{instancePath:t+"/numberOfDependentsLessThan",schemaPath:"#/properties/numberOfDependentsLessThan/minimum",keyword:"minimum",params:{comparison:">=",limit:0},message:"must be >= 0"}],!1}var n=u===e}else var n=!0;if(n)if(s.numberOfDependentsMoreThan!==void 0){let h=s.numberOfDependentsMoreThan;const u=e;if(!(typeof h=="number"&&!(h%1)&&!isNaN(h)&&isFinite(h)))return ne.errors=[{instancePath:t+"/numberOfDependentsMoreThan",schemaPath:"#/properties/numberOfDependentsMoreThan/type",keyword:"type",params:{type:"integer"},message:"must be integer"}],!1;if(e===u&&typeof h=="number"&&isFinite(h)){if(h>100||isNaN(h))return ne.errors=[{instancePath:t+"/numberOfDependentsMoreThan",schemaPath:"#/properties/numberOfDependentsMoreThan/maximum",keyword:"maximum",params:{comparison:"<=",limit:100},message:"must be <= 100"}],!1;if(h<0||isNaN(h))return ne.errors=[{instancePath:t+"/numberOfDependentsMoreThan",schemaPath:"#/properties/numberOfDependentsMoreThan/minimum",keyword:"minimum",params:{comparison:">=",limit:0},message:"must be >= 0"}],!1}var n=u===e}else var n=!0}}}}else return ne.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;return ne.errors=r,e===0}function De(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;if(e===0)if(s&&typeof s=="object"&&!Array.isArray(s)){const T=e;for(const h in s)if(!(h==="path"||h==="pathNot")){return De.errors=[{instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:h},message:"must NOT have additional properties"}],!1;break}if(T===e){if(s.path!==void 0){let h=s.path;const u=e,o=e;let p=!1,m=null;const v=e;if(typeof h!="string"){const l={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[l]:r.push(l),e++}var f=v===e;f&&(p=!0,m=0);const c=e;if(e===c)if(Array.isArray(h)){var a=!0;const l=h.length;for(let P=0;P<l;P++){const O=e;if(typeof h[P]!="string"){const J={instancePath:t+"/path/"+P,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[J]:r.push(J),e++}var a=O===e;if(!a)break}}else{const l={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[l]:r.push(l),e++}var f=c===e;if(f&&p?(p=!1,m=[m,1]):f&&(p=!0,m=1),p)e=o,r!==null&&(o?r.length=o:r=null);else{const l={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:m},message:"must match exactly one schema in oneOf"};return r===null?r=[l]:r.push(l),e++,De.errors=r,!1}var n=u===e}else var n=!0;if(n)if(s.pathNot!==void 0){let h=s.pathNot;const u=e,o=e;let p=!1,m=null;const v=e;if(typeof h!="string"){const P={instancePath:t+"/pathNot",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[P]:r.push(P),e++}var g=v===e;g&&(p=!0,m=0);const c=e;if(e===c)if(Array.isArray(h)){var i=!0;const P=h.length;for(let O=0;O<P;O++){const I=e;if(typeof h[O]!="string"){const z={instancePath:t+"/pathNot/"+O,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[z]:r.push(z),e++}var i=I===e;if(!i)break}}else{const P={instancePath:t+"/pathNot",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[P]:r.push(P),e++}var g=c===e;if(g&&p?(p=!1,m=[m,1]):g&&(p=!0,m=1),p)e=o,r!==null&&(o?r.length=o:r=null);else{const P={instancePath:t+"/pathNot",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:m},message:"must match exactly one schema in oneOf"};return r===null?r=[P]:r.push(P),e++,De.errors=r,!1}var n=u===e}else var n=!0}}else return De.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;return De.errors=r,e===0}function le(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;if(e===0)if(s&&typeof s=="object"&&!Array.isArray(s)){let f;if(s.module===void 0&&(f="module")||s.from===void 0&&(f="from"))return le.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:f},message:"must have required property '"+f+"'"}],!1;{const n=e;for(const i in s)if(!(i==="name"||i==="severity"||i==="scope"||i==="comment"||i==="module"||i==="from")){return le.errors=[{instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:i},message:"must NOT have additional properties"}],!1;break}if(n===e){if(s.name!==void 0){const i=e;if(typeof s.name!="string")return le.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var a=i===e}else var a=!0;if(a){if(s.severity!==void 0){let i=s.severity;const g=e;if(typeof i!="string")return le.errors=[{instancePath:t+"/severity",schemaPath:"#/definitions/SeverityType/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;if(!(i==="error"||i==="warn"||i==="info"||i==="ignore"))return le.errors=[{instancePath:t+"/severity",schemaPath:"#/definitions/SeverityType/enum",keyword:"enum",params:{allowedValues:Ce.enum},message:"must be equal to one of the allowed values"}],!1;var a=g===e}else var a=!0;if(a){if(s.scope!==void 0){let i=s.scope;const g=e;if(typeof i!="string")return le.errors=[{instancePath:t+"/scope",schemaPath:"#/properties/scope/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;if(!(i==="module"||i==="folder"))return le.errors=[{instancePath:t+"/scope",schemaPath:"#/properties/scope/enum",keyword:"enum",params:{allowedValues:Ze.properties.scope.enum},message:"must be equal to one of the allowed values"}],!1;var a=g===e}else var a=!0;if(a){if(s.comment!==void 0){const i=e;if(typeof s.comment!="string")return le.errors=[{instancePath:t+"/comment",schemaPath:"#/properties/comment/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var a=i===e}else var a=!0;if(a){if(s.module!==void 0){const i=e;ne(s.module,{instancePath:t+"/module",parentData:s,parentDataProperty:"module",rootData:D})||(r=r===null?ne.errors:r.concat(ne.errors),e=r.length);var a=i===e}else var a=!0;if(a)if(s.from!==void 0){const i=e;De(s.from,{instancePath:t+"/from",parentData:s,parentDataProperty:"from",rootData:D})||(r=r===null?De.errors:r.concat(De.errors),e=r.length);var a=i===e}else var a=!0}}}}}}}else return le.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;return le.errors=r,e===0}function Ue(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;const a=e;let f=!1,n=null;const i=e;oe(s,{instancePath:t,parentData:U,parentDataProperty:B,rootData:D})||(r=r===null?oe.errors:r.concat(oe.errors),e=r.length);var T=i===e;T&&(f=!0,n=0);const g=e;pe(s,{instancePath:t,parentData:U,parentDataProperty:B,rootData:D})||(r=r===null?pe.errors:r.concat(pe.errors),e=r.length);var T=g===e;if(T&&f)f=!1,n=[n,1];else{T&&(f=!0,n=1);const h=e;le(s,{instancePath:t,parentData:U,parentDataProperty:B,rootData:D})||(r=r===null?le.errors:r.concat(le.errors),e=r.length);var T=h===e;T&&f?(f=!1,n=[n,2]):T&&(f=!0,n=2)}if(f)e=a,r!==null&&(a?r.length=a:r=null);else{const h={instancePath:t,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:n},message:"must match exactly one schema in oneOf"};return r===null?r=[h]:r.push(h),e++,Ue.errors=r,!1}return Ue.errors=r,e===0}const er={type:"object",required:["from","to"],additionalProperties:!1,properties:{comment:{type:"string"},scope:{type:"string",enum:["module","folder"]},from:{$ref:"#/definitions/FromRestrictionType"},to:{$ref:"#/definitions/ToRestrictionType"}}};function be(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;if(e===0)if(s&&typeof s=="object"&&!Array.isArray(s)){let f;if(s.from===void 0&&(f="from")||s.to===void 0&&(f="to"))return be.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:f},message:"must have required property '"+f+"'"}],!1;{const n=e;for(const i in s)if(!(i==="comment"||i==="scope"||i==="from"||i==="to")){return be.errors=[{instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:i},message:"must NOT have additional properties"}],!1;break}if(n===e){if(s.comment!==void 0){const i=e;if(typeof s.comment!="string")return be.errors=[{instancePath:t+"/comment",schemaPath:"#/properties/comment/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var a=i===e}else var a=!0;if(a){if(s.scope!==void 0){let i=s.scope;const g=e;if(typeof i!="string")return be.errors=[{instancePath:t+"/scope",schemaPath:"#/properties/scope/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;if(!(i==="module"||i==="folder"))return be.errors=[{instancePath:t+"/scope",schemaPath:"#/properties/scope/enum",keyword:"enum",params:{allowedValues:er.properties.scope.enum},message:"must be equal to one of the allowed values"}],!1;var a=g===e}else var a=!0;if(a){if(s.from!==void 0){const i=e;ue(s.from,{instancePath:t+"/from",parentData:s,parentDataProperty:"from",rootData:D})||(r=r===null?ue.errors:r.concat(ue.errors),e=r.length);var a=i===e}else var a=!0;if(a)if(s.to!==void 0){const i=e;K(s.to,{instancePath:t+"/to",parentData:s,parentDataProperty:"to",rootData:D})||(r=r===null?K.errors:r.concat(K.errors),e=r.length);var a=i===e}else var a=!0}}}}}else return be.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;return be.errors=r,e===0}const rr={type:"object",required:["from","to"],additionalProperties:!1,properties:{comment:{type:"string"},scope:{type:"string",enum:["module","folder"]},from:{$ref:"#/definitions/ReachabilityFromRestrictionType"},to:{$ref:"#/definitions/ReachabilityToRestrictionType"}}};function we(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;if(e===0)if(s&&typeof s=="object"&&!Array.isArray(s)){let f;if(s.from===void 0&&(f="from")||s.to===void 0&&(f="to"))return we.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:f},message:"must have required property '"+f+"'"}],!1;{const n=e;for(const i in s)if(!(i==="comment"||i==="scope"||i==="from"||i==="to")){return we.errors=[{instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:i},message:"must NOT have additional properties"}],!1;break}if(n===e){if(s.comment!==void 0){const i=e;if(typeof s.comment!="string")return we.errors=[{instancePath:t+"/comment",schemaPath:"#/properties/comment/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var a=i===e}else var a=!0;if(a){if(s.scope!==void 0){let i=s.scope;const g=e;if(typeof i!="string")return we.errors=[{instancePath:t+"/scope",schemaPath:"#/properties/scope/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;if(!(i==="module"||i==="folder"))return we.errors=[{instancePath:t+"/scope",schemaPath:"#/properties/scope/enum",keyword:"enum",params:{allowedValues:rr.properties.scope.enum},message:"must be equal to one of the allowed values"}],!1;var a=g===e}else var a=!0;if(a){if(s.from!==void 0){const i=e;ge(s.from,{instancePath:t+"/from",parentData:s,parentDataProperty:"from",rootData:D})||(r=r===null?ge.errors:r.concat(ge.errors),e=r.length);var a=i===e}else var a=!0;if(a)if(s.to!==void 0){const i=e;ye(s.to,{instancePath:t+"/to",parentData:s,parentDataProperty:"to",rootData:D})||(r=r===null?ye.errors:r.concat(ye.errors),e=r.length);var a=i===e}else var a=!0}}}}}else return we.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;return we.errors=r,e===0}function Be(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;const a=e;let f=!1,n=null;const i=e;be(s,{instancePath:t,parentData:U,parentDataProperty:B,rootData:D})||(r=r===null?be.errors:r.concat(be.errors),e=r.length);var T=i===e;T&&(f=!0,n=0);const g=e;we(s,{instancePath:t,parentData:U,parentDataProperty:B,rootData:D})||(r=r===null?we.errors:r.concat(we.errors),e=r.length);var T=g===e;if(T&&f?(f=!1,n=[n,1]):T&&(f=!0,n=1),f)e=a,r!==null&&(a?r.length=a:r=null);else{const h={instancePath:t,schemaPath:"#/oneOf",keyword:"oneOf",params:{passingSchemas:n},message:"must match exactly one schema in oneOf"};return r===null?r=[h]:r.push(h),e++,Be.errors=r,!1}return Be.errors=r,e===0}const sr={type:"object",required:["module","to"],additionalProperties:!1,properties:{name:{type:"string"},severity:{$ref:"#/definitions/SeverityType"},scope:{type:"string",enum:["module","folder"]},comment:{type:"string"},module:{$ref:"#/definitions/RequiredModuleRestrictionType"},to:{$ref:"#/definitions/RequiredToRestrictionType"}}};function Ee(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;if(e===0)if(s&&typeof s=="object"&&!Array.isArray(s)){const T=e;for(const h in s)if(!(h==="path"||h==="pathNot")){return Ee.errors=[{instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:h},message:"must NOT have additional properties"}],!1;break}if(T===e){if(s.path!==void 0){let h=s.path;const u=e,o=e;let p=!1,m=null;const v=e;if(typeof h!="string"){const l={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[l]:r.push(l),e++}var f=v===e;f&&(p=!0,m=0);const c=e;if(e===c)if(Array.isArray(h)){var a=!0;const l=h.length;for(let P=0;P<l;P++){const O=e;if(typeof h[P]!="string"){const J={instancePath:t+"/path/"+P,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[J]:r.push(J),e++}var a=O===e;if(!a)break}}else{const l={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[l]:r.push(l),e++}var f=c===e;if(f&&p?(p=!1,m=[m,1]):f&&(p=!0,m=1),p)e=o,r!==null&&(o?r.length=o:r=null);else{const l={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:m},message:"must match exactly one schema in oneOf"};return r===null?r=[l]:r.push(l),e++,Ee.errors=r,!1}var n=u===e}else var n=!0;if(n)if(s.pathNot!==void 0){let h=s.pathNot;const u=e,o=e;let p=!1,m=null;const v=e;if(typeof h!="string"){const P={instancePath:t+"/pathNot",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[P]:r.push(P),e++}var g=v===e;g&&(p=!0,m=0);const c=e;if(e===c)if(Array.isArray(h)){var i=!0;const P=h.length;for(let O=0;O<P;O++){const I=e;if(typeof h[O]!="string"){const z={instancePath:t+"/pathNot/"+O,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[z]:r.push(z),e++}var i=I===e;if(!i)break}}else{const P={instancePath:t+"/pathNot",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[P]:r.push(P),e++}var g=c===e;if(g&&p?(p=!1,m=[m,1]):g&&(p=!0,m=1),p)e=o,r!==null&&(o?r.length=o:r=null);else{const P={instancePath:t+"/pathNot",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:m},message:"must match exactly one schema in oneOf"};return r===null?r=[P]:r.push(P),e++,Ee.errors=r,!1}var n=u===e}else var n=!0}}else return Ee.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;return Ee.errors=r,e===0}function je(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;if(e===0)if(s&&typeof s=="object"&&!Array.isArray(s)){const i=e;for(const g in s)if(!(g==="path"||g==="reachable")){return je.errors=[{instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:g},message:"must NOT have additional properties"}],!1;break}if(i===e){if(s.path!==void 0){let g=s.path;const T=e,h=e;let u=!1,o=null;const p=e;if(typeof g!="string"){const v={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[v]:r.push(v),e++}var f=p===e;f&&(u=!0,o=0);const m=e;if(e===m)if(Array.isArray(g)){var a=!0;const v=g.length;for(let c=0;c<v;c++){const l=e;if(typeof g[c]!="string"){const O={instancePath:t+"/path/"+c,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[O]:r.push(O),e++}var a=l===e;if(!a)break}}else{const v={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[v]:r.push(v),e++}var f=m===e;if(f&&u?(u=!1,o=[o,1]):f&&(u=!0,o=1),u)e=h,r!==null&&(h?r.length=h:r=null);else{const v={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:o},message:"must match exactly one schema in oneOf"};return r===null?r=[v]:r.push(v),e++,je.errors=r,!1}var n=T===e}else var n=!0;if(n)if(s.reachable!==void 0){const g=e;if(typeof s.reachable!="boolean")return je.errors=[{instancePath:t+"/reachable",schemaPath:"#/properties/reachable/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var n=g===e}else var n=!0}}else return je.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;return je.errors=r,e===0}function fe(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;if(e===0)if(s&&typeof s=="object"&&!Array.isArray(s)){let f;if(s.module===void 0&&(f="module")||s.to===void 0&&(f="to"))return fe.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:f},message:"must have required property '"+f+"'"}],!1;{const n=e;for(const i in s)if(!(i==="name"||i==="severity"||i==="scope"||i==="comment"||i==="module"||i==="to")){return fe.errors=[{instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:i},message:"must NOT have additional properties"}],!1;break}if(n===e){if(s.name!==void 0){const i=e;if(typeof s.name!="string")return fe.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var a=i===e}else var a=!0;if(a){if(s.severity!==void 0){let i=s.severity;const g=e;if(typeof i!="string")return fe.errors=[{instancePath:t+"/severity",schemaPath:"#/definitions/SeverityType/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;if(!(i==="error"||i==="warn"||i==="info"||i==="ignore"))return fe.errors=[{instancePath:t+"/severity",schemaPath:"#/definitions/SeverityType/enum",keyword:"enum",params:{allowedValues:Ce.enum},message:"must be equal to one of the allowed values"}],!1;var a=g===e}else var a=!0;if(a){if(s.scope!==void 0){let i=s.scope;const g=e;if(typeof i!="string")return fe.errors=[{instancePath:t+"/scope",schemaPath:"#/properties/scope/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;if(!(i==="module"||i==="folder"))return fe.errors=[{instancePath:t+"/scope",schemaPath:"#/properties/scope/enum",keyword:"enum",params:{allowedValues:sr.properties.scope.enum},message:"must be equal to one of the allowed values"}],!1;var a=g===e}else var a=!0;if(a){if(s.comment!==void 0){const i=e;if(typeof s.comment!="string")return fe.errors=[{instancePath:t+"/comment",schemaPath:"#/properties/comment/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var a=i===e}else var a=!0;if(a){if(s.module!==void 0){const i=e;Ee(s.module,{instancePath:t+"/module",parentData:s,parentDataProperty:"module",rootData:D})||(r=r===null?Ee.errors:r.concat(Ee.errors),e=r.length);var a=i===e}else var a=!0;if(a)if(s.to!==void 0){const i=e;je(s.to,{instancePath:t+"/to",parentData:s,parentDataProperty:"to",rootData:D})||(r=r===null?je.errors:r.concat(je.errors),e=r.length);var a=i===e}else var a=!0}}}}}}}else return fe.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;return fe.errors=r,e===0}const $e={type:"object",additionalProperties:!1,properties:{doNotFollow:{oneOf:[{$ref:"#/definitions/REAsStringsType"},{$ref:"#/definitions/CompoundDoNotFollowType"}]},exclude:{oneOf:[{$ref:"#/definitions/REAsStringsType"},{$ref:"#/definitions/CompoundExcludeType"}]},includeOnly:{oneOf:[{$ref:"#/definitions/REAsStringsType"},{$ref:"#/definitions/CompoundIncludeOnlyType"}]},focus:{oneOf:[{$ref:"#/definitions/REAsStringsType"},{$ref:"#/definitions/CompoundFocusType"}]},reaches:{oneOf:[{$ref:"#/definitions/REAsStringsType"},{$ref:"#/definitions/CompoundReachesType"}]},affected:{oneOf:[{type:"string"},{type:"boolean"}]},highlight:{oneOf:[{$ref:"#/definitions/REAsStringsType"},{$ref:"#/definitions/CompoundHighlightType"}]},ignoreKnown:{type:"boolean"},knownViolations:{$ref:"#/definitions/ViolationsType"},collapse:{oneOf:[{type:"string"},{type:"integer",minimum:1,maximum:9}]},maxDepth:{type:"integer",minimum:0,maximum:99},moduleSystems:{$ref:"#/definitions/ModuleSystemsType"},detectJSDocImports:{type:"boolean"},detectImportsInAmbientModules:{type:"boolean"},detectProcessBuiltinModuleCalls:{type:"boolean"},prefix:{type:"string"},suffix:{type:"string"},preserveSymlinks:{type:"boolean"},combinedDependencies:{type:"boolean"},tsConfig:{type:"object",additionalProperties:!1,properties:{fileName:{type:"string"}}},tsPreCompilationDeps:{oneOf:[{type:"boolean"},{type:"string",enum:["specify"]}]},extraExtensionsToScan:{type:"array",items:{type:"string"}},externalModuleResolutionStrategy:{type:"string",enum:["node_modules","yarn-pnp"]},builtInModules:{type:"object",additionalProperties:!1,properties:{override:{type:"array",items:{type:"string"}},add:{type:"array",items:{type:"string"}}}},forceDeriveDependents:{type:"boolean",deprecated:!0},webpackConfig:{type:"object",additionalProperties:!1,properties:{fileName:{type:"string"},env:{oneOf:[{type:"object"},{type:"string"}]},arguments:{type:"object"}}},enhancedResolveOptions:{type:"object",additionalProperties:!1,properties:{exportsFields:{type:"array",items:{type:"string"}},conditionNames:{type:"array",items:{type:"string"}},extensions:{type:"array",items:{type:"string"}},mainFields:{type:"array",items:{type:"string"}},mainFiles:{type:"array"},aliasFields:{type:"array",items:{type:"string"}},cachedInputFileSystem:{type:"object",additionalProperties:!1,properties:{cacheDuration:{type:"integer",minimum:0,maximum:18e5}}}}},babelConfig:{type:"object",additionalProperties:!1,properties:{fileName:{type:"string"}}},parser:{type:"string",enum:["acorn","tsc","swc"]},exoticRequireStrings:{type:"array",items:{type:"string"}},reporterOptions:{$ref:"#/definitions/ReporterOptionsType"},progress:{type:"object",additionalProperties:!1,properties:{type:{type:"string",enum:["cli-feedback","performance-log","ndjson","none"]},maximumLevel:{type:"number",enum:[-1,40,50,60,70,80,99]}}},metrics:{type:"boolean"},experimentalStats:{type:"boolean"},skipAnalysisNotInRules:{type:"boolean"},baseDir:{type:"string"},cache:{oneOf:[{type:"boolean"},{deprecated:!0,type:"string"},{$ref:"#/definitions/CacheOptionsType"}]},baseline:{type:"object",additionalProperties:!1,properties:{mode:{type:"string",enum:["shrink-only","full","format"]},staleEntriesSeverity:{$ref:"#/definitions/SeverityType"}}}}};function ke(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;if(e===0)if(s&&typeof s=="object"&&!Array.isArray(s)){const g=e;for(const T in s)if(!(T==="path"||T==="dependencyTypes")){return ke.errors=[{instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:T},message:"must NOT have additional properties"}],!1;break}if(g===e){if(s.path!==void 0){let T=s.path;const h=e,u=e;let o=!1,p=null;const m=e;if(typeof T!="string"){const c={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[c]:r.push(c),e++}var f=m===e;f&&(o=!0,p=0);const v=e;if(e===v)if(Array.isArray(T)){var a=!0;const c=T.length;for(let l=0;l<c;l++){const P=e;if(typeof T[l]!="string"){const I={instancePath:t+"/path/"+l,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[I]:r.push(I),e++}var a=P===e;if(!a)break}}else{const c={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[c]:r.push(c),e++}var f=v===e;if(f&&o?(o=!1,p=[p,1]):f&&(o=!0,p=1),o)e=u,r!==null&&(u?r.length=u:r=null);else{const c={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:p},message:"must match exactly one schema in oneOf"};return r===null?r=[c]:r.push(c),e++,ke.errors=r,!1}var n=h===e}else var n=!0;if(n)if(s.dependencyTypes!==void 0){let T=s.dependencyTypes;const h=e;if(e===h)if(Array.isArray(T)){var i=!0;const o=T.length;for(let p=0;p<o;p++){let m=T[p];const v=e;if(typeof m!="string")return ke.errors=[{instancePath:t+"/dependencyTypes/"+p,schemaPath:"#/definitions/DependencyTypeType/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;if(!(m==="aliased-subpath-import"||m==="aliased-tsconfig-base-url"||m==="aliased-tsconfig-paths"||m==="aliased-tsconfig"||m==="aliased-webpack"||m==="aliased-workspace"||m==="aliased"||m==="amd-define"||m==="amd-require"||m==="amd-exotic-require"||m==="core"||m==="deprecated"||m==="dynamic-import"||m==="exotic-require"||m==="export"||m==="import-equals"||m==="import"||m==="jsdoc"||m==="jsdoc-bracket-import"||m==="jsdoc-import-tag"||m==="local"||m==="localmodule"||m==="npm-bundled"||m==="npm-dev"||m==="npm-no-pkg"||m==="npm-optional"||m==="npm-peer"||m==="npm-unknown"||m==="npm"||m==="pre-compilation-only"||m==="process-get-builtin-module"||m==="require"||m==="triple-slash-amd-dependency"||m==="triple-slash-directive"||m==="triple-slash-file-reference"||m==="triple-slash-type-reference"||m==="type-import"||m==="type-only"||m==="undetermined"||m==="unknown"))return ke.errors=[{instancePath:t+"/dependencyTypes/"+p,schemaPath:"#/definitions/DependencyTypeType/enum",keyword:"enum",params:{allowedValues:Fe.enum},message:"must be equal to one of the allowed values"}],!1;var i=v===e;if(!i)break}}else return ke.errors=[{instancePath:t+"/dependencyTypes",schemaPath:"#/properties/dependencyTypes/type",keyword:"type",params:{type:"array"},message:"must be array"}],!1;var n=h===e}else var n=!0}}else return ke.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;return ke.errors=r,e===0}function ve(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;if(e===0)if(s&&typeof s=="object"&&!Array.isArray(s)){const i=e;for(const g in s)if(!(g==="path"||g==="dynamic")){return ve.errors=[{instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:g},message:"must NOT have additional properties"}],!1;break}if(i===e){if(s.path!==void 0){let g=s.path;const T=e,h=e;let u=!1,o=null;const p=e;if(typeof g!="string"){const v={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[v]:r.push(v),e++}var f=p===e;f&&(u=!0,o=0);const m=e;if(e===m)if(Array.isArray(g)){var a=!0;const v=g.length;for(let c=0;c<v;c++){const l=e;if(typeof g[c]!="string"){const O={instancePath:t+"/path/"+c,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[O]:r.push(O),e++}var a=l===e;if(!a)break}}else{const v={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[v]:r.push(v),e++}var f=m===e;if(f&&u?(u=!1,o=[o,1]):f&&(u=!0,o=1),u)e=h,r!==null&&(h?r.length=h:r=null);else{const v={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:o},message:"must match exactly one schema in oneOf"};return r===null?r=[v]:r.push(v),e++,ve.errors=r,!1}var n=T===e}else var n=!0;if(n)if(s.dynamic!==void 0){const g=e;if(typeof s.dynamic!="boolean")return ve.errors=[{instancePath:t+"/dynamic",schemaPath:"#/properties/dynamic/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var n=g===e}else var n=!0}}else return ve.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;return ve.errors=r,e===0}function Ae(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;if(e===0)if(s&&typeof s=="object"&&!Array.isArray(s)){const n=e;for(const i in s)if(i!=="path"){return Ae.errors=[{instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:i},message:"must NOT have additional properties"}],!1;break}if(n===e&&s.path!==void 0){let i=s.path;const g=e;let T=!1,h=null;const u=e;if(typeof i!="string"){const p={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[p]:r.push(p),e++}var f=u===e;f&&(T=!0,h=0);const o=e;if(e===o)if(Array.isArray(i)){var a=!0;const p=i.length;for(let m=0;m<p;m++){const v=e;if(typeof i[m]!="string"){const l={instancePath:t+"/path/"+m,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[l]:r.push(l),e++}var a=v===e;if(!a)break}}else{const p={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[p]:r.push(p),e++}var f=o===e;if(f&&T?(T=!1,h=[h,1]):f&&(T=!0,h=1),T)e=g,r!==null&&(g?r.length=g:r=null);else{const p={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:h},message:"must match exactly one schema in oneOf"};return r===null?r=[p]:r.push(p),e++,Ae.errors=r,!1}}}else return Ae.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;return Ae.errors=r,e===0}function me(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;if(e===0)if(s&&typeof s=="object"&&!Array.isArray(s)){const i=e;for(const g in s)if(!(g==="path"||g==="depth")){return me.errors=[{instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:g},message:"must NOT have additional properties"}],!1;break}if(i===e){if(s.path!==void 0){let g=s.path;const T=e,h=e;let u=!1,o=null;const p=e;if(typeof g!="string"){const v={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[v]:r.push(v),e++}var f=p===e;f&&(u=!0,o=0);const m=e;if(e===m)if(Array.isArray(g)){var a=!0;const v=g.length;for(let c=0;c<v;c++){const l=e;if(typeof g[c]!="string"){const O={instancePath:t+"/path/"+c,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[O]:r.push(O),e++}var a=l===e;if(!a)break}}else{const v={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[v]:r.push(v),e++}var f=m===e;if(f&&u?(u=!1,o=[o,1]):f&&(u=!0,o=1),u)e=h,r!==null&&(h?r.length=h:r=null);else{const v={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:o},message:"must match exactly one schema in oneOf"};return r===null?r=[v]:r.push(v),e++,me.errors=r,!1}var n=T===e}else var n=!0;if(n)if(s.depth!==void 0){let g=s.depth;const T=e;if(e===T)if(typeof g=="number"&&isFinite(g)){if(g>4||isNaN(g))return me.errors=[{instancePath:t+"/depth",schemaPath:"#/properties/depth/maximum",keyword:"maximum",params:{comparison:"<=",limit:4},message:"must be <= 4"}],!1;if(g<1||isNaN(g))return me.errors=[{instancePath:t+"/depth",schemaPath:"#/properties/depth/minimum",keyword:"minimum",params:{comparison:">=",limit:1},message:"must be >= 1"}],!1}else return me.errors=[{instancePath:t+"/depth",schemaPath:"#/properties/depth/type",keyword:"type",params:{type:"number"},message:"must be number"}],!1;var n=T===e}else var n=!0}}else return me.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;return me.errors=r,e===0}function Re(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;if(e===0)if(s&&typeof s=="object"&&!Array.isArray(s)){const n=e;for(const i in s)if(i!=="path"){return Re.errors=[{instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:i},message:"must NOT have additional properties"}],!1;break}if(n===e&&s.path!==void 0){let i=s.path;const g=e;let T=!1,h=null;const u=e;if(typeof i!="string"){const p={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[p]:r.push(p),e++}var f=u===e;f&&(T=!0,h=0);const o=e;if(e===o)if(Array.isArray(i)){var a=!0;const p=i.length;for(let m=0;m<p;m++){const v=e;if(typeof i[m]!="string"){const l={instancePath:t+"/path/"+m,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[l]:r.push(l),e++}var a=v===e;if(!a)break}}else{const p={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[p]:r.push(p),e++}var f=o===e;if(f&&T?(T=!1,h=[h,1]):f&&(T=!0,h=1),T)e=g,r!==null&&(g?r.length=g:r=null);else{const p={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:h},message:"must match exactly one schema in oneOf"};return r===null?r=[p]:r.push(p),e++,Re.errors=r,!1}}}else return Re.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;return Re.errors=r,e===0}function qe(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;if(e===0)if(s&&typeof s=="object"&&!Array.isArray(s)){const n=e;for(const i in s)if(i!=="path"){return qe.errors=[{instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:i},message:"must NOT have additional properties"}],!1;break}if(n===e&&s.path!==void 0){let i=s.path;const g=e;let T=!1,h=null;const u=e;if(typeof i!="string"){const p={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[p]:r.push(p),e++}var f=u===e;f&&(T=!0,h=0);const o=e;if(e===o)if(Array.isArray(i)){var a=!0;const p=i.length;for(let m=0;m<p;m++){const v=e;if(typeof i[m]!="string"){const l={instancePath:t+"/path/"+m,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[l]:r.push(l),e++}var a=v===e;if(!a)break}}else{const p={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[p]:r.push(p),e++}var f=o===e;if(f&&T?(T=!1,h=[h,1]):f&&(T=!0,h=1),T)e=g,r!==null&&(g?r.length=g:r=null);else{const p={instancePath:t+"/path",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:h},message:"must match exactly one schema in oneOf"};return r===null?r=[p]:r.push(p),e++,qe.errors=r,!1}}}else return qe.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;return qe.errors=r,e===0}const tr={type:"object",required:["from","to","rule"],additionalProperties:!1,properties:{from:{type:"string"},to:{type:"string"},unresolvedTo:{type:"string"},dependencyTypes:{type:"array",items:{$ref:"#/definitions/DependencyTypeType"}},type:{$ref:"#/definitions/ViolationTypeType"},rule:{$ref:"#/definitions/RuleSummaryType"},cycle:{type:"array",items:{$ref:"#/definitions/MiniDependency"}},via:{type:"array",items:{$ref:"#/definitions/MiniDependency"}},metrics:{type:"object",required:["from","to"],additionalProperties:!1,properties:{from:{type:"object",required:["instability"],additionalProperties:!1,properties:{instability:{type:"number"}}},to:{type:"object",required:["instability"],additionalProperties:!1,properties:{instability:{type:"number"}}}}},comment:{type:"string"}}},ir={type:"string",enum:["dependency","module","reachability","cycle","instability","folder"]};function Pe(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;if(e===0)if(s&&typeof s=="object"&&!Array.isArray(s)){let f;if(s.name===void 0&&(f="name")||s.severity===void 0&&(f="severity"))return Pe.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:f},message:"must have required property '"+f+"'"}],!1;{const n=e;for(const i in s)if(!(i==="name"||i==="severity")){return Pe.errors=[{instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:i},message:"must NOT have additional properties"}],!1;break}if(n===e){if(s.name!==void 0){const i=e;if(typeof s.name!="string")return Pe.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var a=i===e}else var a=!0;if(a)if(s.severity!==void 0){let i=s.severity;const g=e;if(typeof i!="string")return Pe.errors=[{instancePath:t+"/severity",schemaPath:"#/definitions/SeverityType/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;if(!(i==="error"||i==="warn"||i==="info"||i==="ignore"))return Pe.errors=[{instancePath:t+"/severity",schemaPath:"#/definitions/SeverityType/enum",keyword:"enum",params:{allowedValues:Ce.enum},message:"must be equal to one of the allowed values"}],!1;var a=g===e}else var a=!0}}}else return Pe.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;return Pe.errors=r,e===0}function ae(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;if(e===0)if(s&&typeof s=="object"&&!Array.isArray(s)){let n;if(s.name===void 0&&(n="name")||s.dependencyTypes===void 0&&(n="dependencyTypes"))return ae.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:n},message:"must have required property '"+n+"'"}],!1;{const i=e;for(const g in s)if(!(g==="name"||g==="dependencyTypes")){return ae.errors=[{instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:g},message:"must NOT have additional properties"}],!1;break}if(i===e){if(s.name!==void 0){const g=e;if(typeof s.name!="string")return ae.errors=[{instancePath:t+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var a=g===e}else var a=!0;if(a)if(s.dependencyTypes!==void 0){let g=s.dependencyTypes;const T=e;if(e===T)if(Array.isArray(g)){var f=!0;const u=g.length;for(let o=0;o<u;o++){let p=g[o];const m=e;if(typeof p!="string")return ae.errors=[{instancePath:t+"/dependencyTypes/"+o,schemaPath:"#/definitions/DependencyTypeType/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;if(!(p==="aliased-subpath-import"||p==="aliased-tsconfig-base-url"||p==="aliased-tsconfig-paths"||p==="aliased-tsconfig"||p==="aliased-webpack"||p==="aliased-workspace"||p==="aliased"||p==="amd-define"||p==="amd-require"||p==="amd-exotic-require"||p==="core"||p==="deprecated"||p==="dynamic-import"||p==="exotic-require"||p==="export"||p==="import-equals"||p==="import"||p==="jsdoc"||p==="jsdoc-bracket-import"||p==="jsdoc-import-tag"||p==="local"||p==="localmodule"||p==="npm-bundled"||p==="npm-dev"||p==="npm-no-pkg"||p==="npm-optional"||p==="npm-peer"||p==="npm-unknown"||p==="npm"||p==="pre-compilation-only"||p==="process-get-builtin-module"||p==="require"||p==="triple-slash-amd-dependency"||p==="triple-slash-directive"||p==="triple-slash-file-reference"||p==="triple-slash-type-reference"||p==="type-import"||p==="type-only"||p==="undetermined"||p==="unknown"))return ae.errors=[{instancePath:t+"/dependencyTypes/"+o,schemaPath:"#/definitions/DependencyTypeType/enum",keyword:"enum",params:{allowedValues:Fe.enum},message:"must be equal to one of the allowed values"}],!1;var f=m===e;if(!f)break}}else return ae.errors=[{instancePath:t+"/dependencyTypes",schemaPath:"#/properties/dependencyTypes/type",keyword:"type",params:{type:"array"},message:"must be array"}],!1;var a=T===e}else var a=!0}}}else return ae.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;return ae.errors=r,e===0}function G(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;if(e===0)if(s&&typeof s=="object"&&!Array.isArray(s)){let T;if(s.from===void 0&&(T="from")||s.to===void 0&&(T="to")||s.rule===void 0&&(T="rule"))return G.errors=[{instancePath:t,schemaPath:"#/required",keyword:"required",params:{missingProperty:T},message:"must have required property '"+T+"'"}],!1;{const h=e;for(const u in s)if(!Le.call(tr.properties,u)){return G.errors=[{instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:u},message:"must NOT have additional properties"}],!1;break}if(h===e){if(s.from!==void 0){const u=e;if(typeof s.from!="string")return G.errors=[{instancePath:t+"/from",schemaPath:"#/properties/from/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var a=u===e}else var a=!0;if(a){if(s.to!==void 0){const u=e;if(typeof s.to!="string")return G.errors=[{instancePath:t+"/to",schemaPath:"#/properties/to/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var a=u===e}else var a=!0;if(a){if(s.unresolvedTo!==void 0){const u=e;if(typeof s.unresolvedTo!="string")return G.errors=[{instancePath:t+"/unresolvedTo",schemaPath:"#/properties/unresolvedTo/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var a=u===e}else var a=!0;if(a){if(s.dependencyTypes!==void 0){let u=s.dependencyTypes;const o=e;if(e===o)if(Array.isArray(u)){var f=!0;const m=u.length;for(let v=0;v<m;v++){let c=u[v];const l=e;if(typeof c!="string")return G.errors=[{instancePath:t+"/dependencyTypes/"+v,schemaPath:"#/definitions/DependencyTypeType/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;if(!(c==="aliased-subpath-import"||c==="aliased-tsconfig-base-url"||c==="aliased-tsconfig-paths"||c==="aliased-tsconfig"||c==="aliased-webpack"||c==="aliased-workspace"||c==="aliased"||c==="amd-define"||c==="amd-require"||c==="amd-exotic-require"||c==="core"||c==="deprecated"||c==="dynamic-import"||c==="exotic-require"||c==="export"||c==="import-equals"||c==="import"||c==="jsdoc"||c==="jsdoc-bracket-import"||c==="jsdoc-import-tag"||c==="local"||c==="localmodule"||c==="npm-bundled"||c==="npm-dev"||c==="npm-no-pkg"||c==="npm-optional"||c==="npm-peer"||c==="npm-unknown"||c==="npm"||c==="pre-compilation-only"||c==="process-get-builtin-module"||c==="require"||c==="triple-slash-amd-dependency"||c==="triple-slash-directive"||c==="triple-slash-file-reference"||c==="triple-slash-type-reference"||c==="type-import"||c==="type-only"||c==="undetermined"||c==="unknown"))return G.errors=[{instancePath:t+"/dependencyTypes/"+v,schemaPath:"#/definitions/DependencyTypeType/enum",keyword:"enum",params:{allowedValues:Fe.enum},message:"must be equal to one of the allowed values"}],!1;var f=l===e;if(!f)break}}else return G.errors=[{instancePath:t+"/dependencyTypes",schemaPath:"#/properties/dependencyTypes/type",keyword:"type",params:{type:"array"},message:"must be array"}],!1;var a=o===e}else var a=!0;if(a){if(s.type!==void 0){let u=s.type;const o=e;if(typeof u!="string")return G.errors=[{instancePath:t+"/type",schemaPath:"#/definitions/ViolationTypeType/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;if(!(u==="dependency"||u==="module"||u==="reachability"||u==="cycle"||u==="instability"||u==="folder"))return G.errors=[{instancePath:t+"/type",schemaPath:"#/definitions/ViolationTypeType/enum",keyword:"enum",params:{allowedValues:ir.enum},message:"must be equal to one of the allowed values"}],!1;var a=o===e}else var a=!0;if(a){if(s.rule!==void 0){const u=e;Pe(s.rule,{instancePath:t+"/rule",parentData:s,parentDataProperty:"rule",rootData:D})||(r=r===null?Pe.errors:r.concat(Pe.errors),e=r.length);var a=u===e}else var a=!0;if(a){if(s.cycle!==void 0){let u=s.cycle;const o=e;if(e===o)if(Array.isArray(u)){var n=!0;const m=u.length;for(let v=0;v<m;v++){const c=e;ae(u[v],{instancePath:t+"/cycle/"+v,parentData:u,parentDataProperty:v,rootData:D})||(r=r===null?ae.errors:r.concat(ae.errors),e=r.length);var n=c===e;if(!n)break}}else return G.errors=[{instancePath:t+"/cycle",schemaPath:"#/properties/cycle/type",keyword:"type",params:{type:"array"},message:"must be array"}],!1;var a=o===e}else var a=!0;if(a){if(s.via!==void 0){let u=s.via;const o=e;if(e===o)if(Array.isArray(u)){var i=!0;const m=u.length;for(let v=0;v<m;v++){const c=e;ae(u[v],{instancePath:t+"/via/"+v,parentData:u,parentDataProperty:v,rootData:D})||(r=r===null?ae.errors:r.concat(ae.errors),e=r.length);var i=c===e;if(!i)break}}else return G.errors=[{instancePath:t+"/via",schemaPath:"#/properties/via/type",keyword:"type",params:{type:"array"},message:"must be array"}],!1;var a=o===e}else var a=!0;if(a){if(s.metrics!==void 0){let u=s.metrics;const o=e;if(e===o)if(u&&typeof u=="object"&&!Array.isArray(u)){let m;if(u.from===void 0&&(m="from")||u.to===void 0&&(m="to"))return G.errors=[{instancePath:t+"/metrics",schemaPath:"#/properties/metrics/required",keyword:"required",params:{missingProperty:m},message:"must have required property '"+m+"'"}],!1;{const v=e;for(const c in u)if(!(c==="from"||c==="to")){return G.errors=[{instancePath:t+"/metrics",schemaPath:"#/properties/metrics/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:c},message:"must NOT have additional properties"}],!1;break}if(v===e){if(u.from!==void 0){let c=u.from;const l=e;if(e===l)if(c&&typeof c=="object"&&!Array.isArray(c)){let P;if(c.instability===void 0&&(P="instability"))return G.errors=[{instancePath:t+"/metrics/from",schemaPath:"#/properties/metrics/properties/from/required",keyword:"required",params:{missingProperty:P},message:"must have required property '"+P+"'"}],!1;{const O=e;for(const I in c)if(I!=="instability"){return G.errors=[{instancePath:t+"/metrics/from",schemaPath:"#/properties/metrics/properties/from/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:I},message:"must NOT have additional properties"}],!1;break}if(O===e&&c.instability!==void 0){let I=c.instability;if(!(typeof I=="number"&&isFinite(I)))return G.errors=[{instancePath:t+"/metrics/from/instability",schemaPath:"#/properties/metrics/properties/from/properties/instability/type",keyword:"type",params:{type:"number"},message:"must be number"}],!1}}}else return G.errors=[{instancePath:t+"/metrics/from",schemaPath:"#/properties/metrics/properties/from/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;var g=l===e}else var g=!0;if(g)if(u.to!==void 0){let c=u.to;const l=e;if(e===l)if(c&&typeof c=="object"&&!Array.isArray(c)){let O;if(c.instability===void 0&&(O="instability"))return G.errors=[{instancePath:t+"/metrics/to",schemaPath:"#/properties/metrics/properties/to/required",keyword:"required",params:{missingProperty:O},message:"must have required property '"+O+"'"}],!1;{const I=e;for(const J in c)if(J!=="instability"){return G.errors=[{instancePath:t+"/metrics/to",schemaPath:"#/properties/metrics/properties/to/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:J},message:"must NOT have additional properties"}],!1;break}if(I===e&&c.instability!==void 0){let J=c.instability;if(!(typeof J=="number"&&isFinite(J)))return G.errors=[{instancePath:t+"/metrics/to/instability",schemaPath:"#/properties/metrics/properties/to/properties/instability/type",keyword:"type",params:{type:"number"},message:"must be number"}],!1}}}else return G.errors=[{instancePath:t+"/metrics/to",schemaPath:"#/properties/metrics/properties/to/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;var g=l===e}else var g=!0}}}else return G.errors=[{instancePath:t+"/metrics",schemaPath:"#/properties/metrics/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;var a=o===e}else var a=!0;if(a)if(s.comment!==void 0){const u=e;if(typeof s.comment!="string")return G.errors=[{instancePath:t+"/comment",schemaPath:"#/properties/comment/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var a=u===e}else var a=!0}}}}}}}}}}}else return G.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;return G.errors=r,e===0}function He(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;if(e===0)if(Array.isArray(s)){var a=!0;const f=s.length;for(let n=0;n<f;n++){const i=e;G(s[n],{instancePath:t+"/"+n,parentData:s,parentDataProperty:n,rootData:D})||(r=r===null?G.errors:r.concat(G.errors),e=r.length);var a=i===e;if(!a)break}}else return He.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"array"},message:"must be array"}],!1;return He.errors=r,e===0}const nr={type:"string",enum:["cjs","es6","amd","tsd"]};function Me(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;if(e===0)if(Array.isArray(s)){var a=!0;const f=s.length;for(let n=0;n<f;n++){let i=s[n];const g=e;if(typeof i!="string")return Me.errors=[{instancePath:t+"/"+n,schemaPath:"#/definitions/ModuleSystemType/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;if(!(i==="cjs"||i==="es6"||i==="amd"||i==="tsd"))return Me.errors=[{instancePath:t+"/"+n,schemaPath:"#/definitions/ModuleSystemType/enum",keyword:"enum",params:{allowedValues:nr.enum},message:"must be equal to one of the allowed values"}],!1;var a=g===e;if(!a)break}}else return Me.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"array"},message:"must be array"}],!1;return Me.errors=r,e===0}const ar={type:"object",additionalProperties:!1,properties:{anon:{$ref:"#/definitions/AnonReporterOptionsType"},archi:{$ref:"#/definitions/DotReporterOptionsType"},dot:{$ref:"#/definitions/DotReporterOptionsType"},ddot:{$ref:"#/definitions/DotReporterOptionsType"},flat:{$ref:"#/definitions/DotReporterOptionsType"},markdown:{$ref:"#/definitions/MarkdownReporterOptionsType"},metrics:{$ref:"#/definitions/MetricsReporterOptionsType"},mermaid:{$ref:"#/definitions/MermaidReporterOptionsType"},text:{$ref:"#/definitions/TextReporterOptionsType"},err:{$ref:"#/definitions/ErrorReporterOptionsType"},"err-long":{$ref:"#/definitions/ErrorReporterOptionsType"},"err-html":{$ref:"#/definitions/ErrorReporterOptionsType"}}};const or={type:"object",additionalProperties:!1,properties:{showTitle:{type:"boolean"},title:{type:"string"},showSummary:{type:"boolean"},showSummaryHeader:{type:"boolean"},summaryHeader:{type:"string"},showStatsSummary:{type:"boolean"},showRulesSummary:{type:"boolean"},includeIgnoredInSummary:{type:"boolean"},showDetails:{type:"boolean"},includeIgnoredInDetails:{type:"boolean"},showDetailsHeader:{type:"boolean"},detailsHeader:{type:"string"},collapseDetails:{type:"boolean"},collapsedMessage:{type:"string"},showExternalModulesUnresolved:{type:"boolean",default:!1},showAliasedModulesUnresolved:{type:"boolean",default:!1},noViolationsMessage:{type:"string"},showStaleBaselineDetails:{type:"boolean"},staleBaselineHeader:{type:"string"},collapseStaleBaseline:{type:"boolean"},collapseStaleBaselineMessage:{type:"string"},staleBaselineIntro:{type:"string"},showFooter:{type:"boolean"}}},pr={type:"object",additionalProperties:!1,properties:{orderBy:{type:"string",enum:["instability","moduleCount","afferentCouplings","efferentCouplings","name","size","topLevelStatementCount"]},hideModules:{type:"boolean"},hideFolders:{type:"boolean"}}};function Ie(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;if(e===0)if(s&&typeof s=="object"&&!Array.isArray(s)){const f=e;for(const n in s)if(!(n==="exclude"||n==="includeOnly"||n==="focus"||n==="reaches")){return Ie.errors=[{instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:n},message:"must NOT have additional properties"}],!1;break}if(f===e){if(s.exclude!==void 0){const n=e;ve(s.exclude,{instancePath:t+"/exclude",parentData:s,parentDataProperty:"exclude",rootData:D})||(r=r===null?ve.errors:r.concat(ve.errors),e=r.length);var a=n===e}else var a=!0;if(a){if(s.includeOnly!==void 0){const n=e;Ae(s.includeOnly,{instancePath:t+"/includeOnly",parentData:s,parentDataProperty:"includeOnly",rootData:D})||(r=r===null?Ae.errors:r.concat(Ae.errors),e=r.length);var a=n===e}else var a=!0;if(a){if(s.focus!==void 0){const n=e;me(s.focus,{instancePath:t+"/focus",parentData:s,parentDataProperty:"focus",rootData:D})||(r=r===null?me.errors:r.concat(me.errors),e=r.length);var a=n===e}else var a=!0;if(a)if(s.reaches!==void 0){const n=e;Re(s.reaches,{instancePath:t+"/reaches",parentData:s,parentDataProperty:"reaches",rootData:D})||(r=r===null?Re.errors:r.concat(Re.errors),e=r.length);var a=n===e}else var a=!0}}}}else return Ie.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;return Ie.errors=r,e===0}function ce(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;if(e===0)if(Array.isArray(s)){var a=!0;const n=s.length;for(let i=0;i<n;i++){let g=s[i];const T=e;if(e===e)if(g&&typeof g=="object"&&!Array.isArray(g)){const o=e;for(const p in g)if(!(p==="criteria"||p==="attributes")){return ce.errors=[{instancePath:t+"/"+i,schemaPath:"#/definitions/DotThemeEntryType/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:p},message:"must NOT have additional properties"}],!1;break}if(o===e){if(g.criteria!==void 0){let p=g.criteria;const m=e;if(!(p&&typeof p=="object"&&!Array.isArray(p)))return ce.errors=[{instancePath:t+"/"+i+"/criteria",schemaPath:"#/definitions/DotThemeEntryType/properties/criteria/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;var f=m===e}else var f=!0;if(f)if(g.attributes!==void 0){let p=g.attributes;const m=e;if(!(p&&typeof p=="object"&&!Array.isArray(p)))return ce.errors=[{instancePath:t+"/"+i+"/attributes",schemaPath:"#/definitions/DotThemeEntryType/properties/attributes/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;var f=m===e}else var f=!0}}else return ce.errors=[{instancePath:t+"/"+i,schemaPath:"#/definitions/DotThemeEntryType/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;var a=T===e;if(!a)break}}else return ce.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"array"},message:"must be array"}],!1;return ce.errors=r,e===0}function Te(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;if(e===0)if(s&&typeof s=="object"&&!Array.isArray(s)){const f=e;for(const n in s)if(!(n==="replace"||n==="graph"||n==="node"||n==="edge"||n==="modules"||n==="dependencies")){return Te.errors=[{instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:n},message:"must NOT have additional properties"}],!1;break}if(f===e){if(s.replace!==void 0){const n=e;if(typeof s.replace!="boolean")return Te.errors=[{instancePath:t+"/replace",schemaPath:"#/properties/replace/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var a=n===e}else var a=!0;if(a){if(s.graph!==void 0){let n=s.graph;const i=e;if(!(n&&typeof n=="object"&&!Array.isArray(n)))return Te.errors=[{instancePath:t+"/graph",schemaPath:"#/properties/graph/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;var a=i===e}else var a=!0;if(a){if(s.node!==void 0){let n=s.node;const i=e;if(!(n&&typeof n=="object"&&!Array.isArray(n)))return Te.errors=[{instancePath:t+"/node",schemaPath:"#/properties/node/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;var a=i===e}else var a=!0;if(a){if(s.edge!==void 0){let n=s.edge;const i=e;if(!(n&&typeof n=="object"&&!Array.isArray(n)))return Te.errors=[{instancePath:t+"/edge",schemaPath:"#/properties/edge/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;var a=i===e}else var a=!0;if(a){if(s.modules!==void 0){const n=e;ce(s.modules,{instancePath:t+"/modules",parentData:s,parentDataProperty:"modules",rootData:D})||(r=r===null?ce.errors:r.concat(ce.errors),e=r.length);var a=n===e}else var a=!0;if(a)if(s.dependencies!==void 0){const n=e;ce(s.dependencies,{instancePath:t+"/dependencies",parentData:s,parentDataProperty:"dependencies",rootData:D})||(r=r===null?ce.errors:r.concat(ce.errors),e=r.length);var a=n===e}else var a=!0}}}}}}else return Te.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;return Te.errors=r,e===0}function te(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;if(e===0)if(s&&typeof s=="object"&&!Array.isArray(s)){const i=e;for(const g in s)if(!(g==="collapsePattern"||g==="filters"||g==="showMetrics"||g==="theme")){return te.errors=[{instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:g},message:"must NOT have additional properties"}],!1;break}if(i===e){if(s.collapsePattern!==void 0){let g=s.collapsePattern;const T=e,h=e;let u=!1,o=null;const p=e;if(typeof g!="string"){const v={instancePath:t+"/collapsePattern",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[v]:r.push(v),e++}var f=p===e;f&&(u=!0,o=0);const m=e;if(e===m)if(Array.isArray(g)){var a=!0;const v=g.length;for(let c=0;c<v;c++){const l=e;if(typeof g[c]!="string"){const O={instancePath:t+"/collapsePattern/"+c,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[O]:r.push(O),e++}var a=l===e;if(!a)break}}else{const v={instancePath:t+"/collapsePattern",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[v]:r.push(v),e++}var f=m===e;if(f&&u?(u=!1,o=[o,1]):f&&(u=!0,o=1),u)e=h,r!==null&&(h?r.length=h:r=null);else{const v={instancePath:t+"/collapsePattern",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:o},message:"must match exactly one schema in oneOf"};return r===null?r=[v]:r.push(v),e++,te.errors=r,!1}var n=T===e}else var n=!0;if(n){if(s.filters!==void 0){const g=e;Ie(s.filters,{instancePath:t+"/filters",parentData:s,parentDataProperty:"filters",rootData:D})||(r=r===null?Ie.errors:r.concat(Ie.errors),e=r.length);var n=g===e}else var n=!0;if(n){if(s.showMetrics!==void 0){const g=e;if(typeof s.showMetrics!="boolean")return te.errors=[{instancePath:t+"/showMetrics",schemaPath:"#/properties/showMetrics/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var n=g===e}else var n=!0;if(n)if(s.theme!==void 0){const g=e;Te(s.theme,{instancePath:t+"/theme",parentData:s,parentDataProperty:"theme",rootData:D})||(r=r===null?Te.errors:r.concat(Te.errors),e=r.length);var n=g===e}else var n=!0}}}}else return te.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;return te.errors=r,e===0}function M(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;if(e===0)if(s&&typeof s=="object"&&!Array.isArray(s)){const u=e;for(const o in s)if(!Le.call(ar.properties,o)){return M.errors=[{instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:o},message:"must NOT have additional properties"}],!1;break}if(u===e){if(s.anon!==void 0){let o=s.anon;const p=e;if(e===e)if(o&&typeof o=="object"&&!Array.isArray(o)){const v=e;for(const c in o)if(c!=="wordlist"){return M.errors=[{instancePath:t+"/anon",schemaPath:"#/definitions/AnonReporterOptionsType/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:c},message:"must NOT have additional properties"}],!1;break}if(v===e&&o.wordlist!==void 0){let c=o.wordlist;if(e===e)if(Array.isArray(c)){var a=!0;const P=c.length;for(let O=0;O<P;O++){const I=e;if(typeof c[O]!="string")return M.errors=[{instancePath:t+"/anon/wordlist/"+O,schemaPath:"#/definitions/AnonReporterOptionsType/properties/wordlist/items/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var a=I===e;if(!a)break}}else return M.errors=[{instancePath:t+"/anon/wordlist",schemaPath:"#/definitions/AnonReporterOptionsType/properties/wordlist/type",keyword:"type",params:{type:"array"},message:"must be array"}],!1}}else return M.errors=[{instancePath:t+"/anon",schemaPath:"#/definitions/AnonReporterOptionsType/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;var f=p===e}else var f=!0;if(f){if(s.archi!==void 0){const o=e;te(s.archi,{instancePath:t+"/archi",parentData:s,parentDataProperty:"archi",rootData:D})||(r=r===null?te.errors:r.concat(te.errors),e=r.length);var f=o===e}else var f=!0;if(f){if(s.dot!==void 0){const o=e;te(s.dot,{instancePath:t+"/dot",parentData:s,parentDataProperty:"dot",rootData:D})||(r=r===null?te.errors:r.concat(te.errors),e=r.length);var f=o===e}else var f=!0;if(f){if(s.ddot!==void 0){const o=e;te(s.ddot,{instancePath:t+"/ddot",parentData:s,parentDataProperty:"ddot",rootData:D})||(r=r===null?te.errors:r.concat(te.errors),e=r.length);var f=o===e}else var f=!0;if(f){if(s.flat!==void 0){const o=e;te(s.flat,{instancePath:t+"/flat",parentData:s,parentDataProperty:"flat",rootData:D})||(r=r===null?te.errors:r.concat(te.errors),e=r.length);var f=o===e}else var f=!0;if(f){if(s.markdown!==void 0){let o=s.markdown;const p=e;if(e===e)if(o&&typeof o=="object"&&!Array.isArray(o)){const c=e;for(const l in o)if(!Le.call(or.properties,l)){return M.errors=[{instancePath:t+"/markdown",schemaPath:"#/definitions/MarkdownReporterOptionsType/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:l},message:"must NOT have additional properties"}],!1;break}if(c===e){if(o.showTitle!==void 0){const l=e;if(typeof o.showTitle!="boolean")return M.errors=[{instancePath:t+"/markdown/showTitle",schemaPath:"#/definitions/MarkdownReporterOptionsType/properties/showTitle/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var n=l===e}else var n=!0;if(n){if(o.title!==void 0){const l=e;if(typeof o.title!="string")return M.errors=[{instancePath:t+"/markdown/title",schemaPath:"#/definitions/MarkdownReporterOptionsType/properties/title/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var n=l===e}else var n=!0;if(n){if(o.showSummary!==void 0){const l=e;if(typeof o.showSummary!="boolean")return M.errors=[{instancePath:t+"/markdown/showSummary",schemaPath:"#/definitions/MarkdownReporterOptionsType/properties/showSummary/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var n=l===e}else var n=!0;if(n){if(o.showSummaryHeader!==void 0){const l=e;if(typeof o.showSummaryHeader!="boolean")return M.errors=[{instancePath:t+"/markdown/showSummaryHeader",schemaPath:"#/definitions/MarkdownReporterOptionsType/properties/showSummaryHeader/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var n=l===e}else var n=!0;if(n){if(o.summaryHeader!==void 0){const l=e;if(typeof o.summaryHeader!="string")return M.errors=[{instancePath:t+"/markdown/summaryHeader",schemaPath:"#/definitions/MarkdownReporterOptionsType/properties/summaryHeader/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var n=l===e}else var n=!0;if(n){if(o.showStatsSummary!==void 0){const l=e;if(typeof o.showStatsSummary!="boolean")return M.errors=[{instancePath:t+"/markdown/showStatsSummary",schemaPath:"#/definitions/MarkdownReporterOptionsType/properties/showStatsSummary/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var n=l===e}else var n=!0;if(n){if(o.showRulesSummary!==void 0){const l=e;if(typeof o.showRulesSummary!="boolean")return M.errors=[{instancePath:t+"/markdown/showRulesSummary",schemaPath:"#/definitions/MarkdownReporterOptionsType/properties/showRulesSummary/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var n=l===e}else var n=!0;if(n){if(o.includeIgnoredInSummary!==void 0){const l=e;if(typeof o.includeIgnoredInSummary!="boolean")return M.errors=[{instancePath:t+"/markdown/includeIgnoredInSummary",schemaPath:"#/definitions/MarkdownReporterOptionsType/properties/includeIgnoredInSummary/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var n=l===e}else var n=!0;if(n){if(o.showDetails!==void 0){const l=e;if(typeof o.showDetails!="boolean")return M.errors=[{instancePath:t+"/markdown/showDetails",schemaPath:"#/definitions/MarkdownReporterOptionsType/properties/showDetails/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var n=l===e}else var n=!0;if(n){if(o.includeIgnoredInDetails!==void 0){const l=e;if(typeof o.includeIgnoredInDetails!="boolean")return M.errors=[{instancePath:t+"/markdown/includeIgnoredInDetails",schemaPath:"#/definitions/MarkdownReporterOptionsType/properties/includeIgnoredInDetails/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var n=l===e}else var n=!0;if(n){if(o.showDetailsHeader!==void 0){const l=e;if(typeof o.showDetailsHeader!="boolean")return M.errors=[{instancePath:t+"/markdown/showDetailsHeader",schemaPath:"#/definitions/MarkdownReporterOptionsType/properties/showDetailsHeader/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var n=l===e}else var n=!0;if(n){if(o.detailsHeader!==void 0){const l=e;if(typeof o.detailsHeader!="string")return M.errors=[{instancePath:t+"/markdown/detailsHeader",schemaPath:"#/definitions/MarkdownReporterOptionsType/properties/detailsHeader/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var n=l===e}else var n=!0;if(n){if(o.collapseDetails!==void 0){const l=e;if(typeof o.collapseDetails!="boolean")return M.errors=[{instancePath:t+"/markdown/collapseDetails",schemaPath:"#/definitions/MarkdownReporterOptionsType/properties/collapseDetails/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var n=l===e}else var n=!0;if(n){if(o.collapsedMessage!==void 0){const l=e;if(typeof o.collapsedMessage!="string")return M.errors=[{instancePath:t+"/markdown/collapsedMessage",schemaPath:"#/definitions/MarkdownReporterOptionsType/properties/collapsedMessage/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var n=l===e}else var n=!0;if(n){if(o.showExternalModulesUnresolved!==void 0){const l=e;if(typeof o.showExternalModulesUnresolved!="boolean")return M.errors=[{instancePath:t+"/markdown/showExternalModulesUnresolved",schemaPath:"#/definitions/MarkdownReporterOptionsType/properties/showExternalModulesUnresolved/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var n=l===e}else var n=!0;if(n){if(o.showAliasedModulesUnresolved!==void 0){const l=e;if(typeof o.showAliasedModulesUnresolved!="boolean")return M.errors=[{instancePath:t+"/markdown/showAliasedModulesUnresolved",schemaPath:"#/definitions/MarkdownReporterOptionsType/properties/showAliasedModulesUnresolved/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var n=l===e}else var n=!0;if(n){if(o.noViolationsMessage!==void 0){const l=e;if(typeof o.noViolationsMessage!="string")return M.errors=[{instancePath:t+"/markdown/noViolationsMessage",schemaPath:"#/definitions/MarkdownReporterOptionsType/properties/noViolationsMessage/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var n=l===e}else var n=!0;if(n){if(o.showStaleBaselineDetails!==void 0){const l=e;if(typeof o.showStaleBaselineDetails!="boolean")return M.errors=[{instancePath:t+"/markdown/showStaleBaselineDetails",schemaPath:"#/definitions/MarkdownReporterOptionsType/properties/showStaleBaselineDetails/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var n=l===e}else var n=!0;if(n){if(o.staleBaselineHeader!==void 0){const l=e;if(typeof o.staleBaselineHeader!="string")return M.errors=[{instancePath:t+"/markdown/staleBaselineHeader",schemaPath:"#/definitions/MarkdownReporterOptionsType/properties/staleBaselineHeader/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var n=l===e}else var n=!0;if(n){if(o.collapseStaleBaseline!==void 0){const l=e;if(typeof o.collapseStaleBaseline!="boolean")return M.errors=[{instancePath:t+"/markdown/collapseStaleBaseline",schemaPath:"#/definitions/MarkdownReporterOptionsType/properties/collapseStaleBaseline/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var n=l===e}else var n=!0;if(n){if(o.collapseStaleBaselineMessage!==void 0){const l=e;if(typeof o.collapseStaleBaselineMessage!="string")return M.errors=[{instancePath:t+"/markdown/collapseStaleBaselineMessage",schemaPath:"#/definitions/MarkdownReporterOptionsType/properties/collapseStaleBaselineMessage/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var n=l===e}else var n=!0;if(n){if(o.staleBaselineIntro!==void 0){const l=e;if(typeof o.staleBaselineIntro!="string")return M.errors=[{instancePath:t+"/markdown/staleBaselineIntro",schemaPath:"#/definitions/MarkdownReporterOptionsType/properties/staleBaselineIntro/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var n=l===e}else var n=!0;if(n)if(o.showFooter!==void 0){const l=e;if(typeof o.showFooter!="boolean")return M.errors=[{instancePath:t+"/markdown/showFooter",schemaPath:"#/definitions/MarkdownReporterOptionsType/properties/showFooter/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var n=l===e}else var n=!0}}}}}}}}}}}}}}}}}}}}}}}else return M.errors=[{instancePath:t+"/markdown",schemaPath:"#/definitions/MarkdownReporterOptionsType/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;var f=p===e}else var f=!0;if(f){if(s.metrics!==void 0){let o=s.metrics;const p=e;if(e===e)if(o&&typeof o=="object"&&!Array.isArray(o)){const c=e;for(const l in o)if(!(l==="orderBy"||l==="hideModules"||l==="hideFolders")){return M.errors=[{instancePath:t+"/metrics",schemaPath:"#/definitions/MetricsReporterOptionsType/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:l},message:"must NOT have additional properties"}],!1;break}if(c===e){if(o.orderBy!==void 0){let l=o.orderBy;const P=e;if(typeof l!="string")return M.errors=[{instancePath:t+"/metrics/orderBy",schemaPath:"#/definitions/MetricsReporterOptionsType/properties/orderBy/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;if(!(l==="instability"||l==="moduleCount"||l==="afferentCouplings"||l==="efferentCouplings"||l==="name"||l==="size"||l==="topLevelStatementCount"))return M.errors=[{instancePath:t+"/metrics/orderBy",schemaPath:"#/definitions/MetricsReporterOptionsType/properties/orderBy/enum",keyword:"enum",params:{allowedValues:pr.properties.orderBy.enum},message:"must be equal to one of the allowed values"}],!1;var i=P===e}else var i=!0;if(i){if(o.hideModules!==void 0){const l=e;if(typeof o.hideModules!="boolean")return M.errors=[{instancePath:t+"/metrics/hideModules",schemaPath:"#/definitions/MetricsReporterOptionsType/properties/hideModules/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var i=l===e}else var i=!0;if(i)if(o.hideFolders!==void 0){const l=e;if(typeof o.hideFolders!="boolean")return M.errors=[{instancePath:t+"/metrics/hideFolders",schemaPath:"#/definitions/MetricsReporterOptionsType/properties/hideFolders/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var i=l===e}else var i=!0}}}else return M.errors=[{instancePath:t+"/metrics",schemaPath:"#/definitions/MetricsReporterOptionsType/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;var f=p===e}else var f=!0;if(f){if(s.mermaid!==void 0){let o=s.mermaid;const p=e;if(e===e)if(o&&typeof o=="object"&&!Array.isArray(o)){const c=e;for(const l in o)if(l!=="minify"){return M.errors=[{instancePath:t+"/mermaid",schemaPath:"#/definitions/MermaidReporterOptionsType/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:l},message:"must NOT have additional properties"}],!1;break}if(c===e&&o.minify!==void 0&&typeof o.minify!="boolean")return M.errors=[{instancePath:t+"/mermaid/minify",schemaPath:"#/definitions/MermaidReporterOptionsType/properties/minify/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1}else return M.errors=[{instancePath:t+"/mermaid",schemaPath:"#/definitions/MermaidReporterOptionsType/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;var f=p===e}else var f=!0;if(f){if(s.text!==void 0){let o=s.text;const p=e;if(e===e)if(o&&typeof o=="object"&&!Array.isArray(o)){const c=e;for(const l in o)if(l!=="highlightFocused"){return M.errors=[{instancePath:t+"/text",schemaPath:"#/definitions/TextReporterOptionsType/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:l},message:"must NOT have additional properties"}],!1;break}if(c===e&&o.highlightFocused!==void 0&&typeof o.highlightFocused!="boolean")return M.errors=[{instancePath:t+"/text/highlightFocused",schemaPath:"#/definitions/TextReporterOptionsType/properties/highlightFocused/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1}else return M.errors=[{instancePath:t+"/text",schemaPath:"#/definitions/TextReporterOptionsType/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;var f=p===e}else var f=!0;if(f){if(s.err!==void 0){let o=s.err;const p=e;if(e===e)if(o&&typeof o=="object"&&!Array.isArray(o)){const c=e;for(const l in o)if(!(l==="showExternalModulesUnresolved"||l==="showAliasedModulesUnresolved")){return M.errors=[{instancePath:t+"/err",schemaPath:"#/definitions/ErrorReporterOptionsType/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:l},message:"must NOT have additional properties"}],!1;break}if(c===e){if(o.showExternalModulesUnresolved!==void 0){const l=e;if(typeof o.showExternalModulesUnresolved!="boolean")return M.errors=[{instancePath:t+"/err/showExternalModulesUnresolved",schemaPath:"#/definitions/ErrorReporterOptionsType/properties/showExternalModulesUnresolved/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var g=l===e}else var g=!0;if(g)if(o.showAliasedModulesUnresolved!==void 0){const l=e;if(typeof o.showAliasedModulesUnresolved!="boolean")return M.errors=[{instancePath:t+"/err/showAliasedModulesUnresolved",schemaPath:"#/definitions/ErrorReporterOptionsType/properties/showAliasedModulesUnresolved/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var g=l===e}else var g=!0}}else return M.errors=[{instancePath:t+"/err",schemaPath:"#/definitions/ErrorReporterOptionsType/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;var f=p===e}else var f=!0;if(f){if(s["err-long"]!==void 0){let o=s["err-long"];const p=e;if(e===e)if(o&&typeof o=="object"&&!Array.isArray(o)){const c=e;for(const l in o)if(!(l==="showExternalModulesUnresolved"||l==="showAliasedModulesUnresolved")){return M.errors=[{instancePath:t+"/err-long",schemaPath:"#/definitions/ErrorReporterOptionsType/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:l},message:"must NOT have additional properties"}],!1;break}if(c===e){if(o.showExternalModulesUnresolved!==void 0){const l=e;if(typeof o.showExternalModulesUnresolved!="boolean")return M.errors=[{instancePath:t+"/err-long/showExternalModulesUnresolved",schemaPath:"#/definitions/ErrorReporterOptionsType/properties/showExternalModulesUnresolved/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var T=l===e}else var T=!0;if(T)if(o.showAliasedModulesUnresolved!==void 0){const l=e;if(typeof o.showAliasedModulesUnresolved!="boolean")return M.errors=[{instancePath:t+"/err-long/showAliasedModulesUnresolved",schemaPath:"#/definitions/ErrorReporterOptionsType/properties/showAliasedModulesUnresolved/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var T=l===e}else var T=!0}}else return M.errors=[{instancePath:t+"/err-long",schemaPath:"#/definitions/ErrorReporterOptionsType/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;var f=p===e}else var f=!0;if(f)if(s["err-html"]!==void 0){let o=s["err-html"];const p=e;if(e===e)if(o&&typeof o=="object"&&!Array.isArray(o)){const c=e;for(const l in o)if(!(l==="showExternalModulesUnresolved"||l==="showAliasedModulesUnresolved")){return M.errors=[{instancePath:t+"/err-html",schemaPath:"#/definitions/ErrorReporterOptionsType/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:l},message:"must NOT have additional properties"}],!1;break}if(c===e){if(o.showExternalModulesUnresolved!==void 0){const l=e;if(typeof o.showExternalModulesUnresolved!="boolean")return M.errors=[{instancePath:t+"/err-html/showExternalModulesUnresolved",schemaPath:"#/definitions/ErrorReporterOptionsType/properties/showExternalModulesUnresolved/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var h=l===e}else var h=!0;if(h)if(o.showAliasedModulesUnresolved!==void 0){const l=e;if(typeof o.showAliasedModulesUnresolved!="boolean")return M.errors=[{instancePath:t+"/err-html/showAliasedModulesUnresolved",schemaPath:"#/definitions/ErrorReporterOptionsType/properties/showAliasedModulesUnresolved/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var h=l===e}else var h=!0}}else return M.errors=[{instancePath:t+"/err-html",schemaPath:"#/definitions/ErrorReporterOptionsType/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;var f=p===e}else var f=!0}}}}}}}}}}}}else return M.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;return M.errors=r,e===0}const lr={type:"string",enum:["metadata","content"]};function Oe(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;if(e===0)if(s&&typeof s=="object"&&!Array.isArray(s)){const f=e;for(const n in s)if(!(n==="folder"||n==="strategy"||n==="compress")){return Oe.errors=[{instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:n},message:"must NOT have additional properties"}],!1;break}if(f===e){if(s.folder!==void 0){const n=e;if(typeof s.folder!="string")return Oe.errors=[{instancePath:t+"/folder",schemaPath:"#/properties/folder/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var a=n===e}else var a=!0;if(a){if(s.strategy!==void 0){let n=s.strategy;const i=e;if(typeof n!="string")return Oe.errors=[{instancePath:t+"/strategy",schemaPath:"#/definitions/CacheStrategyType/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;if(!(n==="metadata"||n==="content"))return Oe.errors=[{instancePath:t+"/strategy",schemaPath:"#/definitions/CacheStrategyType/enum",keyword:"enum",params:{allowedValues:lr.enum},message:"must be equal to one of the allowed values"}],!1;var a=i===e}else var a=!0;if(a)if(s.compress!==void 0){const n=e;if(typeof s.compress!="boolean")return Oe.errors=[{instancePath:t+"/compress",schemaPath:"#/properties/compress/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var a=n===e}else var a=!0}}}else return Oe.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;return Oe.errors=r,e===0}function S(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;if(e===0)if(s&&typeof s=="object"&&!Array.isArray(s)){const Qe=e;for(const y in s)if(!Le.call($e.properties,y)){return S.errors=[{instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:y},message:"must NOT have additional properties"}],!1;break}if(Qe===e){if(s.doNotFollow!==void 0){let y=s.doNotFollow;const C=e,L=e;let j=!1,d=null;const q=e,H=e;let N=!1,b=null;const Y=e;if(typeof y!="string"){const ee={instancePath:t+"/doNotFollow",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[ee]:r.push(ee),e++}var f=Y===e;f&&(N=!0,b=0);const re=e;if(e===re)if(Array.isArray(y)){var a=!0;const ee=y.length;for(let x=0;x<ee;x++){const W=e;if(typeof y[x]!="string"){const Ge={instancePath:t+"/doNotFollow/"+x,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[Ge]:r.push(Ge),e++}var a=W===e;if(!a)break}}else{const ee={instancePath:t+"/doNotFollow",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[ee]:r.push(ee),e++}var f=re===e;if(f&&N?(N=!1,b=[b,1]):f&&(N=!0,b=1),N)e=H,r!==null&&(H?r.length=H:r=null);else{const ee={instancePath:t+"/doNotFollow",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:b},message:"must match exactly one schema in oneOf"};r===null?r=[ee]:r.push(ee),e++}var n=q===e;n&&(j=!0,d=0);const he=e;ke(y,{instancePath:t+"/doNotFollow",parentData:s,parentDataProperty:"doNotFollow",rootData:D})||(r=r===null?ke.errors:r.concat(ke.errors),e=r.length);var n=he===e;if(n&&j?(j=!1,d=[d,1]):n&&(j=!0,d=1),j)e=L,r!==null&&(L?r.length=L:r=null);else{const ee={instancePath:t+"/doNotFollow",schemaPath:"#/properties/doNotFollow/oneOf",keyword:"oneOf",params:{passingSchemas:d},message:"must match exactly one schema in oneOf"};return r===null?r=[ee]:r.push(ee),e++,S.errors=r,!1}var i=C===e}else var i=!0;if(i){if(s.exclude!==void 0){let y=s.exclude;const C=e,L=e;let j=!1,d=null;const q=e,H=e;let N=!1,b=null;const Y=e;if(typeof y!="string"){const x={instancePath:t+"/exclude",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[x]:r.push(x),e++}var T=Y===e;T&&(N=!0,b=0);const re=e;if(e===re)if(Array.isArray(y)){var g=!0;const x=y.length;for(let W=0;W<x;W++){const _e=e;if(typeof y[W]!="string"){const ie={instancePath:t+"/exclude/"+W,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[ie]:r.push(ie),e++}var g=_e===e;if(!g)break}}else{const x={instancePath:t+"/exclude",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[x]:r.push(x),e++}var T=re===e;if(T&&N?(N=!1,b=[b,1]):T&&(N=!0,b=1),N)e=H,r!==null&&(H?r.length=H:r=null);else{const x={instancePath:t+"/exclude",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:b},message:"must match exactly one schema in oneOf"};r===null?r=[x]:r.push(x),e++}var h=q===e;h&&(j=!0,d=0);const he=e;ve(y,{instancePath:t+"/exclude",parentData:s,parentDataProperty:"exclude",rootData:D})||(r=r===null?ve.errors:r.concat(ve.errors),e=r.length);var h=he===e;if(h&&j?(j=!1,d=[d,1]):h&&(j=!0,d=1),j)e=L,r!==null&&(L?r.length=L:r=null);else{const x={instancePath:t+"/exclude",schemaPath:"#/properties/exclude/oneOf",keyword:"oneOf",params:{passingSchemas:d},message:"must match exactly one schema in oneOf"};return r===null?r=[x]:r.push(x),e++,S.errors=r,!1}var i=C===e}else var i=!0;if(i){if(s.includeOnly!==void 0){let y=s.includeOnly;const C=e,L=e;let j=!1,d=null;const q=e,H=e;let N=!1,b=null;const Y=e;if(typeof y!="string"){const x={instancePath:t+"/includeOnly",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[x]:r.push(x),e++}var o=Y===e;o&&(N=!0,b=0);const re=e;if(e===re)if(Array.isArray(y)){var u=!0;const x=y.length;for(let W=0;W<x;W++){const _e=e;if(typeof y[W]!="string"){const ie={instancePath:t+"/includeOnly/"+W,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[ie]:r.push(ie),e++}var u=_e===e;if(!u)break}}else{const x={instancePath:t+"/includeOnly",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[x]:r.push(x),e++}var o=re===e;if(o&&N?(N=!1,b=[b,1]):o&&(N=!0,b=1),N)e=H,r!==null&&(H?r.length=H:r=null);else{const x={instancePath:t+"/includeOnly",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:b},message:"must match exactly one schema in oneOf"};r===null?r=[x]:r.push(x),e++}var p=q===e;p&&(j=!0,d=0);const he=e;Ae(y,{instancePath:t+"/includeOnly",parentData:s,parentDataProperty:"includeOnly",rootData:D})||(r=r===null?Ae.errors:r.concat(Ae.errors),e=r.length);var p=he===e;if(p&&j?(j=!1,d=[d,1]):p&&(j=!0,d=1),j)e=L,r!==null&&(L?r.length=L:r=null);else{const x={instancePath:t+"/includeOnly",schemaPath:"#/properties/includeOnly/oneOf",keyword:"oneOf",params:{passingSchemas:d},message:"must match exactly one schema in oneOf"};return r===null?r=[x]:r.push(x),e++,S.errors=r,!1}var i=C===e}else var i=!0;if(i){if(s.focus!==void 0){let y=s.focus;const C=e,L=e;let j=!1,d=null;const q=e,H=e;let N=!1,b=null;const Y=e;if(typeof y!="string"){const x={instancePath:t+"/focus",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[x]:r.push(x),e++}var v=Y===e;v&&(N=!0,b=0);const re=e;if(e===re)if(Array.isArray(y)){var m=!0;const x=y.length;for(let W=0;W<x;W++){const _e=e;if(typeof y[W]!="string"){const ie={instancePath:t+"/focus/"+W,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[ie]:r.push(ie),e++}var m=_e===e;if(!m)break}}else{const x={instancePath:t+"/focus",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[x]:r.push(x),e++}var v=re===e;if(v&&N?(N=!1,b=[b,1]):v&&(N=!0,b=1),N)e=H,r!==null&&(H?r.length=H:r=null);else{const x={instancePath:t+"/focus",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:b},message:"must match exactly one schema in oneOf"};r===null?r=[x]:r.push(x),e++}var c=q===e;c&&(j=!0,d=0);const he=e;me(y,{instancePath:t+"/focus",parentData:s,parentDataProperty:"focus",rootData:D})||(r=r===null?me.errors:r.concat(me.errors),e=r.length);var c=he===e;if(c&&j?(j=!1,d=[d,1]):c&&(j=!0,d=1),j)e=L,r!==null&&(L?r.length=L:r=null);else{const x={instancePath:t+"/focus",schemaPath:"#/properties/focus/oneOf",keyword:"oneOf",params:{passingSchemas:d},message:"must match exactly one schema in oneOf"};return r===null?r=[x]:r.push(x),e++,S.errors=r,!1}var i=C===e}else var i=!0;if(i){if(s.reaches!==void 0){let y=s.reaches;const C=e,L=e;let j=!1,d=null;const q=e,H=e;let N=!1,b=null;const Y=e;if(typeof y!="string"){const x={instancePath:t+"/reaches",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[x]:r.push(x),e++}var P=Y===e;P&&(N=!0,b=0);const re=e;if(e===re)if(Array.isArray(y)){var l=!0;const x=y.length;for(let W=0;W<x;W++){const _e=e;if(typeof y[W]!="string"){const ie={instancePath:t+"/reaches/"+W,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[ie]:r.push(ie),e++}var l=_e===e;if(!l)break}}else{const x={instancePath:t+"/reaches",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[x]:r.push(x),e++}var P=re===e;if(P&&N?(N=!1,b=[b,1]):P&&(N=!0,b=1),N)e=H,r!==null&&(H?r.length=H:r=null);else{const x={instancePath:t+"/reaches",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:b},message:"must match exactly one schema in oneOf"};r===null?r=[x]:r.push(x),e++}var O=q===e;O&&(j=!0,d=0);const he=e;Re(y,{instancePath:t+"/reaches",parentData:s,parentDataProperty:"reaches",rootData:D})||(r=r===null?Re.errors:r.concat(Re.errors),e=r.length);var O=he===e;if(O&&j?(j=!1,d=[d,1]):O&&(j=!0,d=1),j)e=L,r!==null&&(L?r.length=L:r=null);else{const x={instancePath:t+"/reaches",schemaPath:"#/properties/reaches/oneOf",keyword:"oneOf",params:{passingSchemas:d},message:"must match exactly one schema in oneOf"};return r===null?r=[x]:r.push(x),e++,S.errors=r,!1}var i=C===e}else var i=!0;if(i){if(s.affected!==void 0){let y=s.affected;const C=e,L=e;let j=!1,d=null;const q=e;if(typeof y!="string"){const b={instancePath:t+"/affected",schemaPath:"#/properties/affected/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[b]:r.push(b),e++}var I=q===e;I&&(j=!0,d=0);const H=e;if(typeof y!="boolean"){const b={instancePath:t+"/affected",schemaPath:"#/properties/affected/oneOf/1/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"};r===null?r=[b]:r.push(b),e++}var I=H===e;if(I&&j?(j=!1,d=[d,1]):I&&(j=!0,d=1),j)e=L,r!==null&&(L?r.length=L:r=null);else{const b={instancePath:t+"/affected",schemaPath:"#/properties/affected/oneOf",keyword:"oneOf",params:{passingSchemas:d},message:"must match exactly one schema in oneOf"};return r===null?r=[b]:r.push(b),e++,S.errors=r,!1}var i=C===e}else var i=!0;if(i){if(s.highlight!==void 0){let y=s.highlight;const C=e,L=e;let j=!1,d=null;const q=e,H=e;let N=!1,b=null;const Y=e;if(typeof y!="string"){const x={instancePath:t+"/highlight",schemaPath:"#/definitions/REAsStringsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[x]:r.push(x),e++}var z=Y===e;z&&(N=!0,b=0);const re=e;if(e===re)if(Array.isArray(y)){var J=!0;const x=y.length;for(let W=0;W<x;W++){const _e=e;if(typeof y[W]!="string"){const ie={instancePath:t+"/highlight/"+W,schemaPath:"#/definitions/REAsStringsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[ie]:r.push(ie),e++}var J=_e===e;if(!J)break}}else{const x={instancePath:t+"/highlight",schemaPath:"#/definitions/REAsStringsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[x]:r.push(x),e++}var z=re===e;if(z&&N?(N=!1,b=[b,1]):z&&(N=!0,b=1),N)e=H,r!==null&&(H?r.length=H:r=null);else{const x={instancePath:t+"/highlight",schemaPath:"#/definitions/REAsStringsType/oneOf",keyword:"oneOf",params:{passingSchemas:b},message:"must match exactly one schema in oneOf"};r===null?r=[x]:r.push(x),e++}var se=q===e;se&&(j=!0,d=0);const he=e;qe(y,{instancePath:t+"/highlight",parentData:s,parentDataProperty:"highlight",rootData:D})||(r=r===null?qe.errors:r.concat(qe.errors),e=r.length);var se=he===e;if(se&&j?(j=!1,d=[d,1]):se&&(j=!0,d=1),j)e=L,r!==null&&(L?r.length=L:r=null);else{const x={instancePath:t+"/highlight",schemaPath:"#/properties/highlight/oneOf",keyword:"oneOf",params:{passingSchemas:d},message:"must match exactly one schema in oneOf"};return r===null?r=[x]:r.push(x),e++,S.errors=r,!1}var i=C===e}else var i=!0;if(i){if(s.ignoreKnown!==void 0){const y=e;if(typeof s.ignoreKnown!="boolean")return S.errors=[{instancePath:t+"/ignoreKnown",schemaPath:"#/properties/ignoreKnown/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var i=y===e}else var i=!0;if(i){if(s.knownViolations!==void 0){const y=e;He(s.knownViolations,{instancePath:t+"/knownViolations",parentData:s,parentDataProperty:"knownViolations",rootData:D})||(r=r===null?He.errors:r.concat(He.errors),e=r.length);var i=y===e}else var i=!0;if(i){if(s.collapse!==void 0){let y=s.collapse;const C=e,L=e;let j=!1,d=null;const q=e;if(typeof y!="string"){const b={instancePath:t+"/collapse",schemaPath:"#/properties/collapse/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[b]:r.push(b),e++}var R=q===e;R&&(j=!0,d=0);const H=e;if(!(typeof y=="number"&&!(y%1)&&!isNaN(y)&&isFinite(y))){const b={instancePath:t+"/collapse",schemaPath:"#/properties/collapse/oneOf/1/type",keyword:"type",params:{type:"integer"},message:"must be integer"};r===null?r=[b]:r.push(b),e++}if(e===H&&typeof y=="number"&&isFinite(y)){if(y>9||isNaN(y)){const b={instancePath:t+"/collapse",schemaPath:"#/properties/collapse/oneOf/1/maximum",keyword:"maximum",params:{comparison:"<=",limit:9},message:"must be <= 9"};r===null?r=[b]:r.push(b),e++}else if(y<1||isNaN(y)){const b={instancePath:t+"/collapse",schemaPath:"#/properties/collapse/oneOf/1/minimum",keyword:"minimum",params:{comparison:">=",limit:1},message:"must be >= 1"};r===null?r=[b]:r.push(b),e++}}var R=H===e;if(R&&j?(j=!1,d=[d,1]):R&&(j=!0,d=1),j)e=L,r!==null&&(L?r.length=L:r=null);else{const b={instancePath:t+"/collapse",schemaPath:"#/properties/collapse/oneOf",keyword:"oneOf",params:{passingSchemas:d},message:"must match exactly one schema in oneOf"};return r===null?r=[b]:r.push(b),e++,S.errors=r,!1}var i=C===e}else var i=!0;if(i){if(s.maxDepth!==void 0){let y=s.maxDepth;const C=e;if(!(typeof y=="number"&&!(y%1)&&!isNaN(y)&&isFinite(y)))return S.errors=[{instancePath:t+"/maxDepth",schemaPath:"#/properties/maxDepth/type",keyword:"type",params:{type:"integer"},message:"must be integer"}],!1;if(e===C&&typeof y=="number"&&isFinite(y)){if(y>99||isNaN(y))return S.errors=[{instancePath:t+"/maxDepth",schemaPath:"#/properties/maxDepth/maximum",keyword:"maximum",params:{comparison:"<=",limit:99},message:"must be <= 99"}],!1;if(y<0||isNaN(y))return S.errors=[{instancePath:t+"/maxDepth",schemaPath:"#/properties/maxDepth/minimum",keyword:"minimum",params:{comparison:">=",limit:0},message:"must be >= 0"}],!1}var i=C===e}else var i=!0;if(i){if(s.moduleSystems!==void 0){const y=e;Me(s.moduleSystems,{instancePath:t+"/moduleSystems",parentData:s,parentDataProperty:"moduleSystems",rootData:D})||(r=r===null?Me.errors:r.concat(Me.errors),e=r.length);var i=y===e}else var i=!0;if(i){if(s.detectJSDocImports!==void 0){const y=e;if(typeof s.detectJSDocImports!="boolean")return S.errors=[{instancePath:t+"/detectJSDocImports",schemaPath:"#/properties/detectJSDocImports/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var i=y===e}else var i=!0;if(i){if(s.detectImportsInAmbientModules!==void 0){const y=e;if(typeof s.detectImportsInAmbientModules!="boolean")return S.errors=[{instancePath:t+"/detectImportsInAmbientModules",schemaPath:"#/properties/detectImportsInAmbientModules/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var i=y===e}else var i=!0;if(i){if(s.detectProcessBuiltinModuleCalls!==void 0){const y=e;if(typeof s.detectProcessBuiltinModuleCalls!="boolean")return S.errors=[{instancePath:t+"/detectProcessBuiltinModuleCalls",schemaPath:"#/properties/detectProcessBuiltinModuleCalls/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var i=y===e}else var i=!0;if(i){if(s.prefix!==void 0){const y=e;if(typeof s.prefix!="string")return S.errors=[{instancePath:t+"/prefix",schemaPath:"#/properties/prefix/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var i=y===e}else var i=!0;if(i){if(s.suffix!==void 0){const y=e;if(typeof s.suffix!="string")return S.errors=[{instancePath:t+"/suffix",schemaPath:"#/properties/suffix/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var i=y===e}else var i=!0;if(i){if(s.preserveSymlinks!==void 0){const y=e;if(typeof s.preserveSymlinks!="boolean")return S.errors=[{instancePath:t+"/preserveSymlinks",schemaPath:"#/properties/preserveSymlinks/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var i=y===e}else var i=!0;if(i){if(s.combinedDependencies!==void 0){const y=e;if(typeof s.combinedDependencies!="boolean")return S.errors=[{instancePath:t+"/combinedDependencies",schemaPath:"#/properties/combinedDependencies/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var i=y===e}else var i=!0;if(i){if(s.tsConfig!==void 0){let y=s.tsConfig;const C=e;if(e===C)if(y&&typeof y=="object"&&!Array.isArray(y)){const j=e;for(const d in y)if(d!=="fileName"){return S.errors=[{instancePath:t+"/tsConfig",schemaPath:"#/properties/tsConfig/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:d},message:"must NOT have additional properties"}],!1;break}if(j===e&&y.fileName!==void 0&&typeof y.fileName!="string")return S.errors=[{instancePath:t+"/tsConfig/fileName",schemaPath:"#/properties/tsConfig/properties/fileName/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1}else return S.errors=[{instancePath:t+"/tsConfig",schemaPath:"#/properties/tsConfig/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;var i=C===e}else var i=!0;if(i){if(s.tsPreCompilationDeps!==void 0){let y=s.tsPreCompilationDeps;const C=e,L=e;let j=!1,d=null;const q=e;if(typeof y!="boolean"){const b={instancePath:t+"/tsPreCompilationDeps",schemaPath:"#/properties/tsPreCompilationDeps/oneOf/0/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"};r===null?r=[b]:r.push(b),e++}var F=q===e;F&&(j=!0,d=0);const H=e;if(typeof y!="string"){const b={instancePath:t+"/tsPreCompilationDeps",schemaPath:"#/properties/tsPreCompilationDeps/oneOf/1/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[b]:r.push(b),e++}if(y!=="specify"){const b={instancePath:t+"/tsPreCompilationDeps",schemaPath:"#/properties/tsPreCompilationDeps/oneOf/1/enum",keyword:"enum",params:{allowedValues:$e.properties.tsPreCompilationDeps.oneOf[1].enum},message:"must be equal to one of the allowed values"};r===null?r=[b]:r.push(b),e++}var F=H===e;if(F&&j?(j=!1,d=[d,1]):F&&(j=!0,d=1),j)e=L,r!==null&&(L?r.length=L:r=null);else{const b={instancePath:t+"/tsPreCompilationDeps",schemaPath:"#/properties/tsPreCompilationDeps/oneOf",keyword:"oneOf",params:{passingSchemas:d},message:"must match exactly one schema in oneOf"};return r===null?r=[b]:r.push(b),e++,S.errors=r,!1}var i=C===e}else var i=!0;if(i){if(s.extraExtensionsToScan!==void 0){let y=s.extraExtensionsToScan;const C=e;if(e===C)if(Array.isArray(y)){var V=!0;const j=y.length;for(let d=0;d<j;d++){const q=e;if(typeof y[d]!="string")return S.errors=[{instancePath:t+"/extraExtensionsToScan/"+d,schemaPath:"#/properties/extraExtensionsToScan/items/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var V=q===e;if(!V)break}}else return S.errors=[{instancePath:t+"/extraExtensionsToScan",schemaPath:"#/properties/extraExtensionsToScan/type",keyword:"type",params:{type:"array"},message:"must be array"}],!1;var i=C===e}else var i=!0;if(i){if(s.externalModuleResolutionStrategy!==void 0){let y=s.externalModuleResolutionStrategy;const C=e;if(typeof y!="string")return S.errors=[{instancePath:t+"/externalModuleResolutionStrategy",schemaPath:"#/properties/externalModuleResolutionStrategy/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;if(!(y==="node_modules"||y==="yarn-pnp"))return S.errors=[{instancePath:t+"/externalModuleResolutionStrategy",schemaPath:"#/properties/externalModuleResolutionStrategy/enum",keyword:"enum",params:{allowedValues:$e.properties.externalModuleResolutionStrategy.enum},message:"must be equal to one of the allowed values"}],!1;var i=C===e}else var i=!0;if(i){if(s.builtInModules!==void 0){let y=s.builtInModules;const C=e;if(e===C)if(y&&typeof y=="object"&&!Array.isArray(y)){const j=e;for(const d in y)if(!(d==="override"||d==="add")){return S.errors=[{instancePath:t+"/builtInModules",schemaPath:"#/properties/builtInModules/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:d},message:"must NOT have additional properties"}],!1;break}if(j===e){if(y.override!==void 0){let d=y.override;const q=e;if(e===q)if(Array.isArray(d)){var $=!0;const H=d.length;for(let N=0;N<H;N++){const b=e;if(typeof d[N]!="string")return S.errors=[{instancePath:t+"/builtInModules/override/"+N,schemaPath:"#/properties/builtInModules/properties/override/items/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var $=b===e;if(!$)break}}else return S.errors=[{instancePath:t+"/builtInModules/override",schemaPath:"#/properties/builtInModules/properties/override/type",keyword:"type",params:{type:"array"},message:"must be array"}],!1;var _=q===e}else var _=!0;if(_)if(y.add!==void 0){let d=y.add;const q=e;if(e===q)if(Array.isArray(d)){var w=!0;const N=d.length;for(let b=0;b<N;b++){const Y=e;if(typeof d[b]!="string")return S.errors=[{instancePath:t+"/builtInModules/add/"+b,schemaPath:"#/properties/builtInModules/properties/add/items/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var w=Y===e;if(!w)break}}else return S.errors=[{instancePath:t+"/builtInModules/add",schemaPath:"#/properties/builtInModules/properties/add/type",keyword:"type",params:{type:"array"},message:"must be array"}],!1;var _=q===e}else var _=!0}}else return S.errors=[{instancePath:t+"/builtInModules",schemaPath:"#/properties/builtInModules/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;var i=C===e}else var i=!0;if(i){if(s.forceDeriveDependents!==void 0){const y=e;if(typeof s.forceDeriveDependents!="boolean")return S.errors=[{instancePath:t+"/forceDeriveDependents",schemaPath:"#/properties/forceDeriveDependents/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var i=y===e}else var i=!0;if(i){if(s.webpackConfig!==void 0){let y=s.webpackConfig;const C=e;if(e===C)if(y&&typeof y=="object"&&!Array.isArray(y)){const j=e;for(const d in y)if(!(d==="fileName"||d==="env"||d==="arguments")){return S.errors=[{instancePath:t+"/webpackConfig",schemaPath:"#/properties/webpackConfig/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:d},message:"must NOT have additional properties"}],!1;break}if(j===e){if(y.fileName!==void 0){const d=e;if(typeof y.fileName!="string")return S.errors=[{instancePath:t+"/webpackConfig/fileName",schemaPath:"#/properties/webpackConfig/properties/fileName/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var k=d===e}else var k=!0;if(k){if(y.env!==void 0){let d=y.env;const q=e,H=e;let N=!1,b=null;const Y=e;if(!(d&&typeof d=="object"&&!Array.isArray(d))){const ee={instancePath:t+"/webpackConfig/env",schemaPath:"#/properties/webpackConfig/properties/env/oneOf/0/type",keyword:"type",params:{type:"object"},message:"must be object"};r===null?r=[ee]:r.push(ee),e++}var X=Y===e;X&&(N=!0,b=0);const re=e;if(typeof d!="string"){const ee={instancePath:t+"/webpackConfig/env",schemaPath:"#/properties/webpackConfig/properties/env/oneOf/1/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[ee]:r.push(ee),e++}var X=re===e;if(X&&N?(N=!1,b=[b,1]):X&&(N=!0,b=1),N)e=H,r!==null&&(H?r.length=H:r=null);else{const ee={instancePath:t+"/webpackConfig/env",schemaPath:"#/properties/webpackConfig/properties/env/oneOf",keyword:"oneOf",params:{passingSchemas:b},message:"must match exactly one schema in oneOf"};return r===null?r=[ee]:r.push(ee),e++,S.errors=r,!1}var k=q===e}else var k=!0;if(k)if(y.arguments!==void 0){let d=y.arguments;const q=e;if(!(d&&typeof d=="object"&&!Array.isArray(d)))return S.errors=[{instancePath:t+"/webpackConfig/arguments",schemaPath:"#/properties/webpackConfig/properties/arguments/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;var k=q===e}else var k=!0}}}else return S.errors=[{instancePath:t+"/webpackConfig",schemaPath:"#/properties/webpackConfig/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;var i=C===e}else var i=!0;if(i){if(s.enhancedResolveOptions!==void 0){let y=s.enhancedResolveOptions;const C=e;if(e===C)if(y&&typeof y=="object"&&!Array.isArray(y)){const j=e;for(const d in y)if(!(d==="exportsFields"||d==="conditionNames"||d==="extensions"||d==="mainFields"||d==="mainFiles"||d==="aliasFields"||d==="cachedInputFileSystem")){return S.errors=[{instancePath:t+"/enhancedResolveOptions",schemaPath:"#/properties/enhancedResolveOptions/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:d},message:"must NOT have additional properties"}],!1;break}if(j===e){if(y.exportsFields!==void 0){let d=y.exportsFields;const q=e;if(e===q)if(Array.isArray(d)){var A=!0;const H=d.length;for(let N=0;N<H;N++){const b=e;if(typeof d[N]!="string")return S.errors=[{instancePath:t+"/enhancedResolveOptions/exportsFields/"+N,schemaPath:"#/properties/enhancedResolveOptions/properties/exportsFields/items/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var A=b===e;if(!A)break}}else return S.errors=[{instancePath:t+"/enhancedResolveOptions/exportsFields",schemaPath:"#/properties/enhancedResolveOptions/properties/exportsFields/type",keyword:"type",params:{type:"array"},message:"must be array"}],!1;var E=q===e}else var E=!0;if(E){if(y.conditionNames!==void 0){let d=y.conditionNames;const q=e;if(e===q)if(Array.isArray(d)){var Z=!0;const N=d.length;for(let b=0;b<N;b++){const Y=e;if(typeof d[b]!="string")return S.errors=[{instancePath:t+"/enhancedResolveOptions/conditionNames/"+b,schemaPath:"#/properties/enhancedResolveOptions/properties/conditionNames/items/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var Z=Y===e;if(!Z)break}}else return S.errors=[{instancePath:t+"/enhancedResolveOptions/conditionNames",schemaPath:"#/properties/enhancedResolveOptions/properties/conditionNames/type",keyword:"type",params:{type:"array"},message:"must be array"}],!1;var E=q===e}else var E=!0;if(E){if(y.extensions!==void 0){let d=y.extensions;const q=e;if(e===q)if(Array.isArray(d)){var xe=!0;const N=d.length;for(let b=0;b<N;b++){const Y=e;if(typeof d[b]!="string")return S.errors=[{instancePath:t+"/enhancedResolveOptions/extensions/"+b,schemaPath:"#/properties/enhancedResolveOptions/properties/extensions/items/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var xe=Y===e;if(!xe)break}}else return S.errors=[{instancePath:t+"/enhancedResolveOptions/extensions",schemaPath:"#/properties/enhancedResolveOptions/properties/extensions/type",keyword:"type",params:{type:"array"},message:"must be array"}],!1;var E=q===e}else var E=!0;if(E){if(y.mainFields!==void 0){let d=y.mainFields;const q=e;if(e===q)if(Array.isArray(d)){var Q=!0;const N=d.length;for(let b=0;b<N;b++){const Y=e;if(typeof d[b]!="string")return S.errors=[{instancePath:t+"/enhancedResolveOptions/mainFields/"+b,schemaPath:"#/properties/enhancedResolveOptions/properties/mainFields/items/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var Q=Y===e;if(!Q)break}}else return S.errors=[{instancePath:t+"/enhancedResolveOptions/mainFields",schemaPath:"#/properties/enhancedResolveOptions/properties/mainFields/type",keyword:"type",params:{type:"array"},message:"must be array"}],!1;var E=q===e}else var E=!0;if(E){if(y.mainFiles!==void 0){const d=e;if(!Array.isArray(y.mainFiles))return S.errors=[{instancePath:t+"/enhancedResolveOptions/mainFiles",schemaPath:"#/properties/enhancedResolveOptions/properties/mainFiles/type",keyword:"type",params:{type:"array"},message:"must be array"}],!1;var E=d===e}else var E=!0;if(E){if(y.aliasFields!==void 0){let d=y.aliasFields;const q=e;if(e===q)if(Array.isArray(d)){var Ve=!0;const N=d.length;for(let b=0;b<N;b++){const Y=e;if(typeof d[b]!="string")return S.errors=[{instancePath:t+"/enhancedResolveOptions/aliasFields/"+b,schemaPath:"#/properties/enhancedResolveOptions/properties/aliasFields/items/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var Ve=Y===e;if(!Ve)break}}else return S.errors=[{instancePath:t+"/enhancedResolveOptions/aliasFields",schemaPath:"#/properties/enhancedResolveOptions/properties/aliasFields/type",keyword:"type",params:{type:"array"},message:"must be array"}],!1;var E=q===e}else var E=!0;if(E)if(y.cachedInputFileSystem!==void 0){let d=y.cachedInputFileSystem;const q=e;if(e===q)if(d&&typeof d=="object"&&!Array.isArray(d)){const N=e;for(const b in d)if(b!=="cacheDuration"){return S.errors=[{instancePath:t+"/enhancedResolveOptions/cachedInputFileSystem",schemaPath:"#/properties/enhancedResolveOptions/properties/cachedInputFileSystem/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:b},message:"must NOT have additional properties"}],!1;break}if(N===e&&d.cacheDuration!==void 0){let b=d.cacheDuration;const Y=e;if(!(typeof b=="number"&&!(b%1)&&!isNaN(b)&&isFinite(b)))return S.errors=[{instancePath:t+"/enhancedResolveOptions/cachedInputFileSystem/cacheDuration",schemaPath:"#/properties/enhancedResolveOptions/properties/cachedInputFileSystem/properties/cacheDuration/type",keyword:"type",params:{type:"integer"},message:"must be integer"}],!1;if(e===Y&&typeof b=="number"&&isFinite(b)){if(b>18e5||isNaN(b))return S.errors=[{instancePath:t+"/enhancedResolveOptions/cachedInputFileSystem/cacheDuration",schemaPath:"#/properties/enhancedResolveOptions/properties/cachedInputFileSystem/properties/cacheDuration/maximum",keyword:"maximum",params:{comparison:"<=",limit:18e5},message:"must be <= 1800000"}],!1;if(b<0||isNaN(b))return S.errors=[{instancePath:t+"/enhancedResolveOptions/cachedInputFileSystem/cacheDuration",schemaPath:"#/properties/enhancedResolveOptions/properties/cachedInputFileSystem/properties/cacheDuration/minimum",keyword:"minimum",params:{comparison:">=",limit:0},message:"must be >= 0"}],!1}}}else return S.errors=[{instancePath:t+"/enhancedResolveOptions/cachedInputFileSystem",schemaPath:"#/properties/enhancedResolveOptions/properties/cachedInputFileSystem/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;var E=q===e}else var E=!0}}}}}}}else return S.errors=[{instancePath:t+"/enhancedResolveOptions",schemaPath:"#/properties/enhancedResolveOptions/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;var i=C===e}else var i=!0;if(i){if(s.babelConfig!==void 0){let y=s.babelConfig;const C=e;if(e===C)if(y&&typeof y=="object"&&!Array.isArray(y)){const j=e;for(const d in y)if(d!=="fileName"){return S.errors=[{instancePath:t+"/babelConfig",schemaPath:"#/properties/babelConfig/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:d},message:"must NOT have additional properties"}],!1;break}if(j===e&&y.fileName!==void 0&&typeof y.fileName!="string")return S.errors=[{instancePath:t+"/babelConfig/fileName",schemaPath:"#/properties/babelConfig/properties/fileName/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1}else return S.errors=[{instancePath:t+"/babelConfig",schemaPath:"#/properties/babelConfig/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;var i=C===e}else var i=!0;if(i){if(s.parser!==void 0){let y=s.parser;const C=e;if(typeof y!="string")return S.errors=[{instancePath:t+"/parser",schemaPath:"#/properties/parser/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;if(!(y==="acorn"||y==="tsc"||y==="swc"))return S.errors=[{instancePath:t+"/parser",schemaPath:"#/properties/parser/enum",keyword:"enum",params:{allowedValues:$e.properties.parser.enum},message:"must be equal to one of the allowed values"}],!1;var i=C===e}else var i=!0;if(i){if(s.exoticRequireStrings!==void 0){let y=s.exoticRequireStrings;const C=e;if(e===C)if(Array.isArray(y)){var ze=!0;const j=y.length;for(let d=0;d<j;d++){const q=e;if(typeof y[d]!="string")return S.errors=[{instancePath:t+"/exoticRequireStrings/"+d,schemaPath:"#/properties/exoticRequireStrings/items/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var ze=q===e;if(!ze)break}}else return S.errors=[{instancePath:t+"/exoticRequireStrings",schemaPath:"#/properties/exoticRequireStrings/type",keyword:"type",params:{type:"array"},message:"must be array"}],!1;var i=C===e}else var i=!0;if(i){if(s.reporterOptions!==void 0){const y=e;M(s.reporterOptions,{instancePath:t+"/reporterOptions",parentData:s,parentDataProperty:"reporterOptions",rootData:D})||(r=r===null?M.errors:r.concat(M.errors),e=r.length);var i=y===e}else var i=!0;if(i){if(s.progress!==void 0){let y=s.progress;const C=e;if(e===C)if(y&&typeof y=="object"&&!Array.isArray(y)){const j=e;for(const d in y)if(!(d==="type"||d==="maximumLevel")){return S.errors=[{instancePath:t+"/progress",schemaPath:"#/properties/progress/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:d},message:"must NOT have additional properties"}],!1;break}if(j===e){if(y.type!==void 0){let d=y.type;const q=e;if(typeof d!="string")return S.errors=[{instancePath:t+"/progress/type",schemaPath:"#/properties/progress/properties/type/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;if(!(d==="cli-feedback"||d==="performance-log"||d==="ndjson"||d==="none"))return S.errors=[{instancePath:t+"/progress/type",schemaPath:"#/properties/progress/properties/type/enum",keyword:"enum",params:{allowedValues:$e.properties.progress.properties.type.enum},message:"must be equal to one of the allowed values"}],!1;var Je=q===e}else var Je=!0;if(Je)if(y.maximumLevel!==void 0){let d=y.maximumLevel;const q=e;if(!(typeof d=="number"&&isFinite(d)))return S.errors=[{instancePath:t+"/progress/maximumLevel",schemaPath:"#/properties/progress/properties/maximumLevel/type",keyword:"type",params:{type:"number"},message:"must be number"}],!1;if(!(d===-1||d===40||d===50||d===60||d===70||d===80||d===99))return S.errors=[{instancePath:t+"/progress/maximumLevel",schemaPath:"#/properties/progress/properties/maximumLevel/enum",keyword:"enum",params:{allowedValues:$e.properties.progress.properties.maximumLevel.enum},message:"must be equal to one of the allowed values"}],!1;var Je=q===e}else var Je=!0}}else return S.errors=[{instancePath:t+"/progress",schemaPath:"#/properties/progress/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;var i=C===e}else var i=!0;if(i){if(s.metrics!==void 0){const y=e;if(typeof s.metrics!="boolean")return S.errors=[{instancePath:t+"/metrics",schemaPath:"#/properties/metrics/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var i=y===e}else var i=!0;if(i){if(s.experimentalStats!==void 0){const y=e;if(typeof s.experimentalStats!="boolean")return S.errors=[{instancePath:t+"/experimentalStats",schemaPath:"#/properties/experimentalStats/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var i=y===e}else var i=!0;if(i){if(s.skipAnalysisNotInRules!==void 0){const y=e;if(typeof s.skipAnalysisNotInRules!="boolean")return S.errors=[{instancePath:t+"/skipAnalysisNotInRules",schemaPath:"#/properties/skipAnalysisNotInRules/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"}],!1;var i=y===e}else var i=!0;if(i){if(s.baseDir!==void 0){const y=e;if(typeof s.baseDir!="string")return S.errors=[{instancePath:t+"/baseDir",schemaPath:"#/properties/baseDir/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var i=y===e}else var i=!0;if(i){if(s.cache!==void 0){let y=s.cache;const C=e,L=e;let j=!1,d=null;const q=e;if(typeof y!="boolean"){const b={instancePath:t+"/cache",schemaPath:"#/properties/cache/oneOf/0/type",keyword:"type",params:{type:"boolean"},message:"must be boolean"};r===null?r=[b]:r.push(b),e++}var Ne=q===e;Ne&&(j=!0,d=0);const H=e;if(typeof y!="string"){const b={instancePath:t+"/cache",schemaPath:"#/properties/cache/oneOf/1/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[b]:r.push(b),e++}var Ne=H===e;if(Ne&&j)j=!1,d=[d,1];else{Ne&&(j=!0,d=1);const b=e;Oe(y,{instancePath:t+"/cache",parentData:s,parentDataProperty:"cache",rootData:D})||(r=r===null?Oe.errors:r.concat(Oe.errors),e=r.length);var Ne=b===e;Ne&&j?(j=!1,d=[d,2]):Ne&&(j=!0,d=2)}if(j)e=L,r!==null&&(L?r.length=L:r=null);else{const b={instancePath:t+"/cache",schemaPath:"#/properties/cache/oneOf",keyword:"oneOf",params:{passingSchemas:d},message:"must match exactly one schema in oneOf"};return r===null?r=[b]:r.push(b),e++,S.errors=r,!1}var i=C===e}else var i=!0;if(i)if(s.baseline!==void 0){let y=s.baseline;const C=e;if(e===C)if(y&&typeof y=="object"&&!Array.isArray(y)){const j=e;for(const d in y)if(!(d==="mode"||d==="staleEntriesSeverity")){return S.errors=[{instancePath:t+"/baseline",schemaPath:"#/properties/baseline/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:d},message:"must NOT have additional properties"}],!1;break}if(j===e){if(y.mode!==void 0){let d=y.mode;const q=e;if(typeof d!="string")return S.errors=[{instancePath:t+"/baseline/mode",schemaPath:"#/properties/baseline/properties/mode/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;if(!(d==="shrink-only"||d==="full"||d==="format"))return S.errors=[{instancePath:t+"/baseline/mode",schemaPath:"#/properties/baseline/properties/mode/enum",keyword:"enum",params:{allowedValues:$e.properties.baseline.properties.mode.enum},message:"must be equal to one of the allowed values"}],!1;var Ke=q===e}else var Ke=!0;if(Ke)if(y.staleEntriesSeverity!==void 0){let d=y.staleEntriesSeverity;const q=e;if(typeof d!="string")return S.errors=[{instancePath:t+"/baseline/staleEntriesSeverity",schemaPath:"#/definitions/SeverityType/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;if(!(d==="error"||d==="warn"||d==="info"||d==="ignore"))return S.errors=[{instancePath:t+"/baseline/staleEntriesSeverity",schemaPath:"#/definitions/SeverityType/enum",keyword:"enum",params:{allowedValues:Ce.enum},message:"must be equal to one of the allowed values"}],!1;var Ke=q===e}else var Ke=!0}}else return S.errors=[{instancePath:t+"/baseline",schemaPath:"#/properties/baseline/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;var i=C===e}else var i=!0}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}else return S.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;return S.errors=r,e===0}function de(s,{instancePath:t="",parentData:U,parentDataProperty:B,rootData:D=s}={}){let r=null,e=0;if(e===0)if(s&&typeof s=="object"&&!Array.isArray(s)){const h=e;for(const u in s)if(!(u==="$schema"||u==="forbidden"||u==="allowed"||u==="allowedSeverity"||u==="required"||u==="options"||u==="extends")){return de.errors=[{instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:u},message:"must NOT have additional properties"}],!1;break}if(h===e){if(s.$schema!==void 0){const u=e;if(typeof s.$schema!="string")return de.errors=[{instancePath:t+"/$schema",schemaPath:"#/properties/%24schema/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;var a=u===e}else var a=!0;if(a){if(s.forbidden!==void 0){let u=s.forbidden;const o=e;if(e===o)if(Array.isArray(u)){var f=!0;const m=u.length;for(let v=0;v<m;v++){const c=e;Ue(u[v],{instancePath:t+"/forbidden/"+v,parentData:u,parentDataProperty:v,rootData:D})||(r=r===null?Ue.errors:r.concat(Ue.errors),e=r.length);var f=c===e;if(!f)break}}else return de.errors=[{instancePath:t+"/forbidden",schemaPath:"#/properties/forbidden/type",keyword:"type",params:{type:"array"},message:"must be array"}],!1;var a=o===e}else var a=!0;if(a){if(s.allowed!==void 0){let u=s.allowed;const o=e;if(e===o)if(Array.isArray(u)){var n=!0;const m=u.length;for(let v=0;v<m;v++){const c=e;Be(u[v],{instancePath:t+"/allowed/"+v,parentData:u,parentDataProperty:v,rootData:D})||(r=r===null?Be.errors:r.concat(Be.errors),e=r.length);var n=c===e;if(!n)break}}else return de.errors=[{instancePath:t+"/allowed",schemaPath:"#/properties/allowed/type",keyword:"type",params:{type:"array"},message:"must be array"}],!1;var a=o===e}else var a=!0;if(a){if(s.allowedSeverity!==void 0){let u=s.allowedSeverity;const o=e;if(typeof u!="string")return de.errors=[{instancePath:t+"/allowedSeverity",schemaPath:"#/definitions/SeverityType/type",keyword:"type",params:{type:"string"},message:"must be string"}],!1;if(!(u==="error"||u==="warn"||u==="info"||u==="ignore"))return de.errors=[{instancePath:t+"/allowedSeverity",schemaPath:"#/definitions/SeverityType/enum",keyword:"enum",params:{allowedValues:Ce.enum},message:"must be equal to one of the allowed values"}],!1;var a=o===e}else var a=!0;if(a){if(s.required!==void 0){let u=s.required;const o=e;if(e===o)if(Array.isArray(u)){var i=!0;const m=u.length;for(let v=0;v<m;v++){const c=e;fe(u[v],{instancePath:t+"/required/"+v,parentData:u,parentDataProperty:v,rootData:D})||(r=r===null?fe.errors:r.concat(fe.errors),e=r.length);var i=c===e;if(!i)break}}else return de.errors=[{instancePath:t+"/required",schemaPath:"#/properties/required/type",keyword:"type",params:{type:"array"},message:"must be array"}],!1;var a=o===e}else var a=!0;if(a){if(s.options!==void 0){const u=e;S(s.options,{instancePath:t+"/options",parentData:s,parentDataProperty:"options",rootData:D})||(r=r===null?S.errors:r.concat(S.errors),e=r.length);var a=u===e}else var a=!0;if(a)if(s.extends!==void 0){let u=s.extends;const o=e,p=e;let m=!1,v=null;const c=e;if(typeof u!="string"){const O={instancePath:t+"/extends",schemaPath:"#/definitions/ExtendsType/oneOf/0/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[O]:r.push(O),e++}var T=c===e;T&&(m=!0,v=0);const l=e;if(e===l)if(Array.isArray(u)){var g=!0;const O=u.length;for(let I=0;I<O;I++){const J=e;if(typeof u[I]!="string"){const se={instancePath:t+"/extends/"+I,schemaPath:"#/definitions/ExtendsType/oneOf/1/items/type",keyword:"type",params:{type:"string"},message:"must be string"};r===null?r=[se]:r.push(se),e++}var g=J===e;if(!g)break}}else{const O={instancePath:t+"/extends",schemaPath:"#/definitions/ExtendsType/oneOf/1/type",keyword:"type",params:{type:"array"},message:"must be array"};r===null?r=[O]:r.push(O),e++}var T=l===e;if(T&&m?(m=!1,v=[v,1]):T&&(m=!0,v=1),m)e=p,r!==null&&(p?r.length=p:r=null);else{const O={instancePath:t+"/extends",schemaPath:"#/definitions/ExtendsType/oneOf",keyword:"oneOf",params:{passingSchemas:v},message:"must match exactly one schema in oneOf"};return r===null?r=[O]:r.push(O),e++,de.errors=r,!1}var a=o===e}else var a=!0}}}}}}}else return de.errors=[{instancePath:t,schemaPath:"#/type",keyword:"type",params:{type:"object"},message:"must be object"}],!1;return de.errors=r,e===0}

;// CONCATENATED MODULE: ./node_modules/dependency-cruiser/src/schema/utl.mjs
function validateErrorsToString(pErrors) {
	/* c8 ignore next 1 */
	return (pErrors || [])
		.map((pError) => `data${pError.instancePath} ${pError.message}`)
		.join(", ");
}

;// CONCATENATED MODULE: ./node_modules/dependency-cruiser/src/main/rule-set/assert-validity.mjs








/**
 * @import { IConfiguration } from "../../../types/configuration.mjs";
 */

// Bump safe-regex repeat limit to 10000 to avoid false positives
// for long pattern lists. This does not affect the star-height safety check.
const MAX_SAFE_REGEX_STAR_REPEAT_LIMIT = 10000;

function assertSchemaCompliance(pConfiguration) {
	if (!configuration_validate(pConfiguration)) {
		throw new Error(
			`The supplied configuration is not valid: ${validateErrorsToString(configuration_validate.errors)}.\n`,
		);
	}
}

function hasPath(pObject, pSection, pCondition) {
	// pCondition can be nested properties, so we use a bespoke
	// 'has' function instead of simple elvis operators
	return (0,object_util/* has */.zy)(pObject, pSection) && (0,object_util/* has */.zy)(pObject[pSection], pCondition);
}

function safeRule(pRule, pSection, pCondition) {
	if (hasPath(pRule, pSection, pCondition)) {
		return safe_regex((0,helpers/* normalizeToREAsString */.r)((0,object_util/* get */.Jt)(pRule[pSection], pCondition)), {
			limit: MAX_SAFE_REGEX_STAR_REPEAT_LIMIT,
		});
	}
	return true;
}

function assertRuleSafety(pRule) {
	const lRegexConditions = [
		{ section: "from", condition: "path" },
		{ section: "to", condition: "path" },
		{ section: "from", condition: "pathNot" },
		{ section: "to", condition: "pathNot" },
		{ section: "to", condition: "license" },
		{ section: "to", condition: "licenseNot" },
		{ section: "to", condition: "via" },
		{ section: "to", condition: "via.path" },
		{ section: "to", condition: "viaNot" },
		{ section: "to", condition: "viaNot.path" },
		{ section: "to", condition: "viaOnly" },
		{ section: "to", condition: "viaOnly.path" },
		{ section: "to", condition: "viaSomeNot" },
		{ section: "to", condition: "viaSomeNot.path" },
	];

	if (
		lRegexConditions.some(
			(pCondition) =>
				!safeRule(pRule, pCondition.section, pCondition.condition),
		)
	) {
		throw new Error(
			`rule ${JSON.stringify(
				pRule,
				null,
				"",
			)} has an unsafe regular expression. Bailing out.\n`,
		);
	}
}

/**
 * Returns the passed configuration pConfiguration when it is valid.
 * Throws an Error in all other cases.
 *
 * @param  {IConfiguration} pConfiguration The configuration to validate
 * @returns {IConfiguration} The configuration as passed
 * @throws {Error}          An error with the reason for the error as a message
 */
function assertRuleSetValid(pConfiguration) {
	bus/* bus */.jJ.debug("startup: parse rule set: validate");

	bus/* bus */.jJ.trace("startup: parse rule set: validate: schema");
	assertSchemaCompliance(pConfiguration);

	bus/* bus */.jJ.trace("startup: parse rule set: validate: rule safety");
	(pConfiguration.allowed || []).forEach(assertRuleSafety);
	(pConfiguration.forbidden || []).forEach(assertRuleSafety);

	bus/* bus */.jJ.trace("startup: parse rule set: validate: options");
	if (pConfiguration?.options) {
		assertCruiseOptionsValid(pConfiguration.options);
	}
	return pConfiguration;
}

/* think we can ignore object injection here because it's not a public function */
/* eslint security/detect-object-injection: 0 */


/***/ }),

/***/ 66707:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ normalizeRuleSet)
/* harmony export */ });
/* harmony import */ var _helpers_mjs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40017);
/* harmony import */ var _utl_bus_mjs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15526);



/**
 * @import { RuleScopeType } from "../../../types/shared-types.mjs";
 * @import { MiniDependencyRestrictionType } from "../../../types/restrictions.mjs";
 * @import { IStrictMiniDependencyRestriction } from "../../../types/strict-restrictions.mjs";
 * @import { IAnyRuleType } from "../../../types/rule-set.mjs";
 * @import { IStrictAnyRuleType } from "../../../types/strict-rule-set.mjs";
 * @import { IFlattenedRuleSet } from "../../../types/rule-set.mjs";
 * @import { IStrictRuleSet } from "../../../types/strict-rule-set.mjs";
 */

const VALID_SEVERITIES = /^(?:error|warn|info|ignore)$/;
const DEFAULT_SEVERITY = "warn";
const DEFAULT_RULE = "unnamed";
const DEFAULT_SCOPE = "module";

function normalizeSeverity(pSeverity) {
	const lSeverity = pSeverity ?? DEFAULT_SEVERITY;

	return VALID_SEVERITIES.test(lSeverity) ? lSeverity : DEFAULT_SEVERITY;
}
/**
 *
 * @param {string} pRuleName
 * @returns {string}
 */
function normalizeName(pRuleName) {
	return pRuleName ?? DEFAULT_RULE;
}

/**
 * @param {RuleScopeType} pScope?
 * @returns {RuleScopeType}
 */
function normalizeScope(pScope) {
	return pScope ?? DEFAULT_SCOPE;
}

/**
 * @param {MiniDependencyRestrictionType} pVia
 * @returns {IStrictMiniDependencyRestriction}
 */
function normalizeVia(pVia) {
	let lReturnValue = {};

	if (typeof pVia === "string" || Array.isArray(pVia)) {
		lReturnValue.path = pVia;
	} else {
		lReturnValue = structuredClone(pVia);
	}
	if (lReturnValue?.path) {
		lReturnValue.path = (0,_helpers_mjs__WEBPACK_IMPORTED_MODULE_1__/* .normalizeToREAsString */ .r)(lReturnValue.path);
	}
	return lReturnValue;
}

// eslint-disable-next-line complexity
function normalizeVias(pRuleTo) {
	const lRuleTo = structuredClone(pRuleTo);

	if (lRuleTo?.via) {
		lRuleTo.via = normalizeVia(lRuleTo.via);
	}
	if (lRuleTo?.viaOnly) {
		lRuleTo.viaOnly = normalizeVia(lRuleTo.viaOnly);
	}
	if (lRuleTo?.viaNot) {
		if (!lRuleTo?.viaOnly?.pathNot) {
			lRuleTo.viaOnly = {
				...lRuleTo.viaOnly,
				pathNot: (0,_helpers_mjs__WEBPACK_IMPORTED_MODULE_1__/* .normalizeToREAsString */ .r)(lRuleTo.viaNot),
			};
		}
		delete lRuleTo.viaNot;
	}
	if (lRuleTo?.viaSomeNot) {
		if (!lRuleTo?.via?.pathNot) {
			lRuleTo.via = {
				...lRuleTo.via,
				pathNot: (0,_helpers_mjs__WEBPACK_IMPORTED_MODULE_1__/* .normalizeToREAsString */ .r)(lRuleTo.viaSomeNot),
			};
		}
		delete lRuleTo.viaSomeNot;
	}
	return lRuleTo;
}

/**
 * @param {IAnyRuleType} pRule
 * @returns {IStrictAnyRuleType}
 */
function normalizeRule(pRule) {
	const lRuleTo = normalizeVias(pRule.to);
	return {
		...pRule,
		severity: normalizeSeverity(pRule.severity),
		name: normalizeName(pRule.name),
		from: (0,_helpers_mjs__WEBPACK_IMPORTED_MODULE_1__/* .normalizeREProperties */ .M)(pRule.from),
		to: (0,_helpers_mjs__WEBPACK_IMPORTED_MODULE_1__/* .normalizeREProperties */ .M)(lRuleTo),
		scope: normalizeScope(pRule.scope),
		...(pRule.module ? { module: (0,_helpers_mjs__WEBPACK_IMPORTED_MODULE_1__/* .normalizeREProperties */ .M)(pRule.module) } : {}),
	};
}

/**
 * 'Normalizes' the given rule set pRuleSet by adding default values for
 * attributes that are optional and not present in the rule set; in casu:
 * - rule name (default 'unnamed')
 * - severity (default 'warn')
 *
 * @param  {IFlattenedRuleSet} pRuleSet
 * @returns {IStrictRuleSet}
 */
function normalizeRuleSet(pRuleSet) {
	_utl_bus_mjs__WEBPACK_IMPORTED_MODULE_0__/* .bus */ .jJ.debug("startup: parse rule set: normalize");
	const lRuleSet = structuredClone(pRuleSet);

	if (lRuleSet?.allowed) {
		lRuleSet.allowedSeverity = normalizeSeverity(lRuleSet.allowedSeverity);
		if (lRuleSet.allowedSeverity === "ignore") {
			Reflect.deleteProperty(lRuleSet, "allowed");
			Reflect.deleteProperty(lRuleSet, "allowedSeverity");
		} else {
			lRuleSet.allowed = lRuleSet.allowed.map((pRule) => {
				const lRuleTo = normalizeVias(pRule.to);
				return {
					...pRule,
					name: "not-in-allowed",
					from: (0,_helpers_mjs__WEBPACK_IMPORTED_MODULE_1__/* .normalizeREProperties */ .M)(pRule.from),
					to: (0,_helpers_mjs__WEBPACK_IMPORTED_MODULE_1__/* .normalizeREProperties */ .M)(lRuleTo),
				};
			});
		}
	}

	if (lRuleSet?.forbidden) {
		lRuleSet.forbidden = lRuleSet.forbidden
			.map(normalizeRule)
			.filter((pRule) => pRule.severity !== "ignore");
	}

	if (lRuleSet?.required) {
		lRuleSet.required = lRuleSet.required
			.map(normalizeRule)
			.filter((pRule) => pRule.severity !== "ignore");
	}

	return lRuleSet;
}


/***/ }),

/***/ 41280:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HY: () => (/* binding */ intersects),
/* harmony export */   Mp: () => (/* binding */ uniqWith),
/* harmony export */   hS: () => (/* binding */ uniqBy)
/* harmony export */ });
/* unused harmony export uniq */
/**
 * returns true if there's at least one element in pLeftArray that's also
 * in pRightArray
 *
 * @param {string[]} pLeftArray an array of strings
 * @param {string[]} pRightArray another array of strings
 * @returns {boolean} true if there's at least one element in pLeftArray also in pRightArray
 */
function intersects(pLeftArray, pRightArray) {
	if (pLeftArray.length === 0 || pRightArray.length === 0) {
		return false;
	}
	if (pRightArray.length < pLeftArray.length) {
		return pRightArray.some((pItem) => pLeftArray.includes(pItem));
	}
	return pLeftArray.some((pItem) => pRightArray.includes(pItem));
}

function uniq(pArray) {
	return [...new Set(pArray)];
}

/**
 * @param {any[]} pArray
 * @param {function} pIteratee
 * @returns {any[]}
 */
function uniqBy(pArray, pIteratee) {
	const lSeen = new Map();
	const lResult = [];

	for (const lElement of pArray) {
		const lKey = pIteratee(lElement);
		if (!lSeen.has(lKey)) {
			lSeen.set(lKey, true);
			lResult.push(lElement);
		}
	}

	return lResult;
}

/**
 * @param {any[]} pArray
 * @param {function} pComparator
 * @returns {any[]}
 */
function uniqWith(pArray, pComparator) {
	const lResult = [];

	for (const lElement of pArray) {
		if (!lResult.some((pY) => pComparator(lElement, pY))) {
			lResult.push(lElement);
		}
	}

	return lResult;
}


/***/ }),

/***/ 15526:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jJ: () => (/* binding */ bus)
/* harmony export */ });
/* unused harmony exports OFF, SUMMARY, INFO, DEBUG, TRACE, EXTRA_STRONG, ALL */
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);


const OFF = (/* unused pure expression or super */ null && (-1));
const SUMMARY = 40;
const INFO = 50;
const DEBUG = 60;
const TRACE = 70;
const EXTRA_STRONG = 80;
const ALL = 99;

class Bus extends node_events__WEBPACK_IMPORTED_MODULE_0__ {
	progress(pMessage, pOptions, ...pArguments) {
		this.emit("progress", pMessage, pOptions, pArguments);
	}

	summary(pMessage, pOptions, ...pArguments) {
		this.progress(pMessage, { ...pOptions, level: SUMMARY }, pArguments);
	}

	info(pMessage, pOptions, ...pArguments) {
		this.progress(pMessage, { ...pOptions, level: INFO }, pArguments);
	}

	debug(pMessage, pOptions, ...pArguments) {
		this.progress(pMessage, { ...pOptions, level: DEBUG }, pArguments);
	}

	trace(pMessage, pOptions, ...pArguments) {
		this.progress(pMessage, { ...pOptions, level: TRACE }, pArguments);
	}
}

const bus = new Bus();


/***/ }),

/***/ 4538:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jt: () => (/* binding */ get),
/* harmony export */   hZ: () => (/* binding */ set),
/* harmony export */   zy: () => (/* binding */ has)
/* harmony export */ });
/* eslint-disable security/detect-object-injection */

function get(pObject, pPath, pDefault) {
	if (!pObject || !pPath) {
		return pDefault;
	}
	const lPathArray = pPath.match(/([^[.\]])+/g);

	const lReturnValue = lPathArray.reduce((pPreviousObject, pKey) => {
		return pPreviousObject && pPreviousObject[pKey];
	}, pObject);

	if (!lReturnValue) {
		return pDefault;
	}
	return lReturnValue;
}

function set(pObject, pPath, pValue) {
	const lPathArray = pPath.match(/([^[.\]])+/g);

	lPathArray.reduce((pPreviousObject, pKey, pIndex) => {
		if (pIndex === lPathArray.length - 1) {
			pPreviousObject[pKey] = pValue;
		} else if (!pPreviousObject[pKey]) {
			pPreviousObject[pKey] = {};
		}
		return pPreviousObject[pKey];
	}, pObject);
}

/**
 * @param {any} pObject
 * @param {string} pPath
 * @returns {boolean}
 */
function has(pObject, pPath) {
	return Boolean(get(pObject, pPath));
}


/***/ }),

/***/ 36765:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ stripJsonComments)
/* harmony export */ });
const singleComment = Symbol('singleComment');
const multiComment = Symbol('multiComment');

const stripWithoutWhitespace = () => '';

// Replace all characters except ASCII spaces, tabs and line endings with regular spaces to ensure valid JSON output.
const stripWithWhitespace = (string, start, end) => string.slice(start, end).replace(/[^ \t\r\n]/g, ' ');

const isEscaped = (jsonString, quotePosition) => {
	let index = quotePosition - 1;
	let backslashCount = 0;

	while (jsonString[index] === '\\') {
		index -= 1;
		backslashCount += 1;
	}

	return Boolean(backslashCount % 2);
};

function stripJsonComments(jsonString, {whitespace = true, trailingCommas = false} = {}) {
	if (typeof jsonString !== 'string') {
		throw new TypeError(`Expected argument \`jsonString\` to be a \`string\`, got \`${typeof jsonString}\``);
	}

	const strip = whitespace ? stripWithWhitespace : stripWithoutWhitespace;

	let isInsideString = false;
	let isInsideComment = false;
	let offset = 0;
	let buffer = '';
	let result = '';
	let commaIndex = -1;

	for (let index = 0; index < jsonString.length; index++) {
		const currentCharacter = jsonString[index];
		const nextCharacter = jsonString[index + 1];

		if (!isInsideComment && currentCharacter === '"') {
			// Enter or exit string
			const escaped = isEscaped(jsonString, index);
			if (!escaped) {
				isInsideString = !isInsideString;
			}
		}

		if (isInsideString) {
			continue;
		}

		if (!isInsideComment && currentCharacter + nextCharacter === '//') {
			// Enter single-line comment
			buffer += jsonString.slice(offset, index);
			offset = index;
			isInsideComment = singleComment;
			index++;
		} else if (isInsideComment === singleComment && currentCharacter + nextCharacter === '\r\n') {
			// Exit single-line comment via \r\n
			index++;
			isInsideComment = false;
			buffer += strip(jsonString, offset, index);
			offset = index;
			continue;
		} else if (isInsideComment === singleComment && currentCharacter === '\n') {
			// Exit single-line comment via \n
			isInsideComment = false;
			buffer += strip(jsonString, offset, index);
			offset = index;
		} else if (!isInsideComment && currentCharacter + nextCharacter === '/*') {
			// Enter multiline comment
			buffer += jsonString.slice(offset, index);
			offset = index;
			isInsideComment = multiComment;
			index++;
			continue;
		} else if (isInsideComment === multiComment && currentCharacter + nextCharacter === '*/') {
			// Exit multiline comment
			index++;
			isInsideComment = false;
			buffer += strip(jsonString, offset, index + 1);
			offset = index + 1;
			continue;
		} else if (trailingCommas && !isInsideComment) {
			if (commaIndex !== -1) {
				if (currentCharacter === '}' || currentCharacter === ']') {
					// Strip trailing comma
					buffer += jsonString.slice(offset, index);
					result += strip(buffer, 0, 1) + buffer.slice(1);
					buffer = '';
					offset = index;
					commaIndex = -1;
				} else if (currentCharacter !== ' ' && currentCharacter !== '\t' && currentCharacter !== '\r' && currentCharacter !== '\n') {
					// Hit non-whitespace following a comma; comma is not trailing
					buffer += jsonString.slice(offset, index);
					offset = index;
					commaIndex = -1;
				}
			} else if (currentCharacter === ',') {
				// Flush buffer prior to this point, and save new comma index
				result += buffer + jsonString.slice(offset, index);
				buffer = '';
				offset = index;
				commaIndex = index;
			}
		}
	}

	const remaining = (isInsideComment === singleComment)
		? strip(jsonString, offset)
		: jsonString.slice(offset);

	return result + buffer + remaining;
}


/***/ })

};
;