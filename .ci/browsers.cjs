// Checks the pages' scripts and styles against the oldest browsers that the docs promise, by MDN's tables.
// TypeScript says what a property belongs to. Where it cannot, a name fails if every built-in class that has it is too new.

const { readdirSync, readFileSync } = require("node:fs");
const acorn = require("acorn");
const ts = require("typescript");
const { api, css, javascript } = require("@mdn/browser-compat-data");

const FLOOR = { safari: 16.4, safari_ios: 16.4, chrome: 110, firefox: 115 };
const SYNTAX = 2022;
// A browser that lacks one of these passes over it, and the page still works.
const OPTIONAL = ["accent-color", "field-sizing", "print-color-adjust", "user-select", "resize", "selection"];

const isReady = (oldest) => (each) =>
  !each.prefix &&
  !each.flags &&
  !each.version_removed &&
  parseFloat(String(each.version_added).replace("≤", "")) <= oldest;
const isTooNew = (feature) =>
  Boolean(feature?.__compat) &&
  Object.entries(FLOOR).some(([name, oldest]) => ![feature.__compat.support[name]].flat().some(isReady(oldest)));

const owners = { ...api, ...javascript.builtins };
const memberOf = (owner, name) => owners[owner]?.[name] ?? owners[owner]?.[`${name}_static`];
const files = readdirSync("wordindex", { recursive: true }).map((name) => `wordindex/${name}`);
const staticFiles = (ending) => files.filter((name) => name.includes("/static/") && name.endsWith(ending));
const faults = [];

const isCalled = (node) => ts.isCallExpression(node.parent) && node.parent.expression === node;

function checkScripts(scripts) {
  const paths = { "web/*": ["web/static/*"], "player/*": ["player/static/*"] };
  const program = ts.createProgram(scripts, {
    allowJs: true,
    target: ts.ScriptTarget.ESNext,
    moduleDetection: ts.ModuleDetectionKind.Force,
    baseUrl: `${process.cwd()}/wordindex`,
    paths,
  });
  const checker = program.getTypeChecker();
  const isBuiltIn = (declaration) => program.isSourceFileDefaultLibrary(declaration.getSourceFile());

  function featuresOf(node) {
    const declarations = checker.getSymbolAtLocation(node)?.declarations ?? [];
    if (!declarations.every(isBuiltIn)) return [];
    if (!ts.isPropertyAccessExpression(node.parent) || node.parent.name !== node) {
      return declarations.length ? [owners[node.text] ?? memberOf("Window", node.text)] : [];
    }
    const known = declarations.map(({ parent }) =>
      memberOf(parent.name?.text.replace(/^Readonly|Constructor$/, ""), node.text),
    );
    return known.some(Boolean) ? known : Object.keys(javascript.builtins).map((owner) => memberOf(owner, node.text));
  }

  for (const script of scripts) {
    const source = program.getSourceFile(script);
    acorn.parse(source.text, { ecmaVersion: SYNTAX, sourceType: "module" });
    const visit = (node) => {
      const isUsed = ts.isIdentifier(node) && (checker.getSymbolAtLocation(node) || isCalled(node.parent));
      const features = isUsed ? featuresOf(node).filter(Boolean) : [];
      if (features.length && features.every(isTooNew)) faults.push(`${script}: ${node.parent.getText().slice(0, 60)}`);
      ts.forEachChild(node, visit);
    };
    visit(source);
  }
}

function checkStyles(sheets) {
  const functions = { ...css.types, ...css.types.color };
  const kinds = [
    [/[{;]\s*([a-z-]+):\s/g, css.properties],
    [/\S?::?([a-z-]+)/g, css.selectors],
    [/@([a-z-]+)/g, css["at-rules"]],
    [/[\s(]([a-z-]+)\(/g, functions],
  ];
  for (const sheet of sheets) {
    for (const [pattern, table] of kinds) {
      for (const [, name] of readFileSync(sheet, "utf8").matchAll(pattern)) {
        if (isTooNew(table[name]) && !OPTIONAL.includes(name)) faults.push(`${sheet}: ${name}`);
      }
    }
  }
}

checkScripts(staticFiles(".js"));
checkStyles(staticFiles(".css"));
for (const fault of new Set(faults)) console.error(`Too new for the oldest browsers: ${fault}`);
process.exitCode = faults.length ? 1 : 0;
