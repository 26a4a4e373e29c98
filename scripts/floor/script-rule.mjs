// An ESLint rule that refuses whatever the oldest supported browsers lack. It goes by types, since a name alone does
// not tell an array's `map` from an iterator's.
import { ESLintUtils } from '@typescript-eslint/utils';
import ts from 'typescript';
import { FEATURES, shortfall } from './support.mjs';

/** @import { Identifier as Feature } from '@mdn/browser-compat-data' */
/** @import { TSESTree as Tree } from '@typescript-eslint/utils' */

const { api, css, html } = FEATURES;
const { builtins = {} } = FEATURES.javascript;

/** A browser that lacks one of these ignores it, and nothing is lost but polish. */
const HINTS = new Set([
  ...['autoCapitalize', 'autoCorrect', 'fetchPriority', 'focusVisible', 'playsInline', 'preventScroll'],
  ...['imageSmoothingQuality', 'letterSpacing'],
]);

/** @param {string} name TypeScript's name for a type. */
const mdnName = (name) =>
  name
    .replace(/^Readonly|Constructor$/, '')
    .replace(/^IteratorObject$/, 'Iterator')
    .replace(/^globalThis$/, 'Window');

/** @param {string} name */
const entriesOf = (name) => [
  api[name],
  builtins[name],
  builtins.Intl?.[name],
  /^(Big)?(Int|Uint|Float)\d+/.test(name) ? builtins.TypedArray : undefined,
];

/** @type {(owners: string[], member: string) => Feature | undefined} */
const memberOf = (owners, member) =>
  owners
    .flatMap((owner) => entriesOf(mdnName(owner)))
    .map((entry) => entry?.[member] ?? entry?.[`${member}_static`])
    .find(Boolean);

/** @param {string} name */
const globalNamed = (name) => builtins[name] ?? api[name] ?? api.Window?.[name];

/** @type {(key: Tree.Node, computed?: boolean) => string} It is blank if only running the code would tell. */
const keyOf = (key, computed) =>
  key.type === 'Literal' ? String(key.value) : !computed && key.type === 'Identifier' ? key.name : '';

/** @param {Tree.Node} node */
const keysOf = (node) =>
  node.type === 'ObjectExpression' ? node.properties.flatMap((each) => ('key' in each ? [each.key] : [])) : [];

export default ESLintUtils.RuleCreator.withoutDocs({
  meta: { type: 'problem', schema: [], messages: { missing: '{{sentence}}' } },
  create(context) {
    const services = ESLintUtils.getParserServices(context);
    const checker = services.program.getTypeChecker();

    /** @type {(node: Tree.Node, name: string, feature: Feature | undefined, prefixed?: boolean) => void} */
    const check = (node, name, feature, prefixed) => {
      const sentence = shortfall(name, feature, { prefixed });
      if (sentence && !HINTS.has(name)) context.report({ node, messageId: 'missing', data: { sentence } });
    };

    /** @param {ts.Symbol | undefined} symbol */
    const isBuiltIn = (symbol) =>
      symbol?.declarations?.some((declaration) =>
        services.program.isSourceFileDefaultLibrary(declaration.getSourceFile()),
      );

    /** @type {(type: ts.Type) => string[]} The names of a type and of all that it extends, nearest first. */
    const lineage = (type) => {
      if (type.isUnionOrIntersection()) return type.types.flatMap(lineage);
      const declared = /** @type {Partial<ts.TypeReference>} */ (type).target ?? type;
      const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
      // The static side of a class such as `URL` is the nameless type of a variable.
      const holder = type.symbol?.declarations?.[0]?.parent;
      const name = holder && ts.isVariableDeclaration(holder) ? holder.name.getText() : type.symbol?.name;
      return [...(name ? [name] : []), ...bases.flatMap(lineage)];
    };

    /** @param {Tree.Node} node */
    const typeOf = (node) => checker.getApparentType(services.getTypeAtLocation(node).getNonNullableType());

    /** @type {(object: Tree.Node, member: string) => Feature | undefined} */
    const featureOf = (object, member) => {
      const type = typeOf(object);
      const parts = type.isUnion() ? type.types : [type];
      if (!parts.some((part) => isBuiltIn(checker.getApparentType(part).getProperty(member)))) return undefined;
      const owners = lineage(type);
      return memberOf(owners, member) ?? (owners.includes('globalThis') ? globalNamed(member) : undefined);
    };

    /** @type {(object: Tree.Node, key: Tree.Node, computed: boolean) => void} */
    const checkMember = (object, key, computed) => {
      const member = keyOf(key, computed);
      if (member) check(key, member, featureOf(object, member));
    };

    /** @param {Tree.CallExpression | Tree.NewExpression} call */
    function checkCall({ callee, arguments: given }) {
      const [object, name] =
        callee.type === 'MemberExpression' ? [callee.object, keyOf(callee.property)] : [undefined, keyOf(callee)];
      const [first] = given;
      if (name === 'addEventListener' && first?.type === 'Literal') {
        const owners = object ? lineage(typeOf(object)) : ['Window'];
        check(first, `The ${first.value} event`, memberOf(owners, `${first.value}_event`));
      }
      const options = given.flatMap(keysOf);
      if (options.length === 0 || !name) return;
      const called = object ? featureOf(object, name) : (api[name]?.[name] ?? globalNamed(name));
      for (const key of options) check(key, keyOf(key), called?.[`options_${keyOf(key)}_parameter`]);
    }

    return {
      MemberExpression: ({ object, property, computed }) => checkMember(object, property, computed),
      Property: ({ parent, key, computed }) => parent.type === 'ObjectPattern' && checkMember(parent, key, computed),
      CallExpression: checkCall,
      NewExpression: checkCall,

      'Program:exit'(program) {
        const scope = context.sourceCode.getScope(program);
        const references = [...scope.through, ...scope.variables.flatMap(({ references }) => references)];
        for (const { identifier, isValueReference } of references)
          if (isValueReference && isBuiltIn(services.getSymbolAtLocation(identifier)))
            check(identifier, identifier.name, globalNamed(identifier.name));
      },

      JSXOpeningElement({ name: tag, attributes }) {
        if (tag.type !== 'JSXIdentifier' || !/^[a-z]/.test(tag.name)) return;
        const element = html.elements?.[tag.name];
        check(tag, `<${tag.name}>`, element);
        for (const attribute of attributes) {
          if (attribute.type !== 'JSXAttribute' || attribute.name.type !== 'JSXIdentifier') continue;
          const { name, value } = attribute;
          const lower = name.name.toLowerCase();
          const event = lower.startsWith('on') && memberOf(['Element', 'HTMLElement'], `${lower.slice(2)}_event`);
          check(name, name.name, event || element?.[lower] || html.global_attributes?.[lower]);
          if (lower !== 'style' || value?.type !== 'JSXExpressionContainer') continue;
          for (const key of keysOf(value.expression))
            check(key, keyOf(key), css.properties?.[keyOf(key).replace(/[A-Z]/g, '-$&').toLowerCase()], true);
        }
      },
    };
  },
});
