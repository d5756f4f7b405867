use vercel_plugin_engine::limits::WORKSPACE_FOLDERS;
use vercel_plugin_engine::project::Problem;

use crate::{Files, in_project, table};

fn packages(declaration: Files<'_>) -> String {
    let folders = ["apps/web", "apps/web/node_modules/x", "docs", "frontend", "libs/a/deep", "packages/ui"];
    let manifests = folders.map(|folder| format!("{folder}/package.json"));
    let files: Vec<_> = manifests.iter().map(|path| (&**path, "{}")).chain(declaration.to_vec()).collect();
    in_project(&files, |project| {
        project.workspace()[1..].iter().map(|package| &*package.folder).collect::<Vec<_>>().join(" ")
    })
}

#[test]
fn package_json_declares_a_workspace() {
    let rows = [
        (r#"{"workspaces": ["apps/*", "./docs/"]}"#, "apps/web docs"),
        (r#"{"workspaces": {"packages": ["libs/**"]}}"#, "libs/a/deep"),
        ("\u{feff}{\r\n\t\"workspaces\": [\"packages\\\\*\"]\r\n}", "packages/ui"),
        (r#"{"workspaces": ["*/*", "!packages/ui"]}"#, "apps/web"),
        (r#"{"workspaces": ["{apps,packages}/*"]}"#, "apps/web packages/ui"),
        (r#"{"workspaces": ["{apps/*,libs/{a,b}/d*}"]}"#, "apps/web libs/a/deep"),
        (r#"{"workspaces": ["!{apps,libs}/**", "**"]}"#, "docs frontend packages/ui"),
        (r#"{"workspaces": ["*/*", "!apps/**", "apps/web"]}"#, "apps/web packages/ui"),
        (r#"{"workspaces": ["*/*", "!apps/web/**"]}"#, "packages/ui"),
        (r#"{"workspaces": ["../*", 7]}"#, ""),
        (r#"{"workspaces": ["docs"], "name": "a", "name": "b"}"#, "docs"),
        // With none declared, the usual places count.
        ("{}", "apps/web frontend packages/ui"),
        ("{ half", "apps/web frontend packages/ui"),
    ];
    table(&rows, |manifest| packages(&[("package.json", manifest)]));
}

#[test]
fn a_workspace_may_lie_in_a_subfolder() {
    let rows = [
        (("frontend/package.json", r#"{"workspaces": ["*/*", "!libs/b"]}"#), "frontend/apps/a"),
        (("frontend/pnpm-workspace.yaml", "packages: [libs/*]"), "frontend/libs/b"),
        (("docs/pnpm-workspace.yaml", "packages: ['*']"), ""),
    ];
    let members = ["frontend/apps/a/package.json", "frontend/libs/b/package.json", "docs/c/package.json"];
    for (declaration, expected) in rows {
        let found = packages(&[&members.map(|path| (path, "{}"))[..], &[declaration]].concat());
        assert_eq!(found.replace("apps/web frontend", "").replace("packages/ui", "").trim(), expected);
    }
}

#[test]
fn pnpm_declares_a_workspace() {
    let rows = [
        ("packages:\n  - 'apps/*'\n  - \"docs\" # the site\n", "apps/web docs"),
        ("\u{feff}---\r\npackages :\r\n\r\n# all\r\n- apps/*\r\n", "apps/web"),
        ("packages: [apps/*, 'docs']", "apps/web docs"),
        ("packages:\n  [\n    apps/*,\n    docs,\n  ]", "apps/web docs"),
        ("\"packages\":\n  - docs\n\"onlyBuiltDependencies\":\n  - frontend\n", "docs"),
        ("catalog:\n  a: 1\npackages:\n  - docs\nonlyBuiltDependencies:\n  - frontend\n", "docs"),
        ("packages:\n  - '{apps,packages}/*'\n", "apps/web packages/ui"),
        ("packages:\n  - '**'\n  - '!**/a/**'\n  - '!docs/'\n", "apps/web frontend packages/ui"),
        ("ignoredBuiltDependencies:\n  - sharp\n", "apps/web frontend packages/ui"),
    ];
    table(&rows, |yaml| packages(&[("pnpm-workspace.yaml", yaml)]));
}

#[test]
fn a_scan_past_its_limit_has_found_the_shallow_packages() {
    let sources: Vec<_> = (0..WORKSPACE_FOLDERS.max).map(|n| format!("libs/a/src/{n}/index.ts")).collect();
    let mut files: Vec<_> = sources.iter().map(|path| (&**path, "")).collect();
    files.push(("pnpm-workspace.yaml", "packages: [libs/**, apps/**]"));
    assert_eq!(packages(&files), "apps/web libs/a/deep");
    let problems = in_project(&files, |project| {
        project.workspace();
        project.take_problems()
    });
    assert_eq!(problems, [Problem::Exceeded(WORKSPACE_FOLDERS)]);
}

#[test]
fn a_broken_manifest_is_named_without_its_text() {
    let problems = in_project(&[("package.json", "{\n\"secret\": 1,\n}")], |project| {
        project.package_at("");
        project.take_problems()
    });
    let cause = "trailing comma at line 3 column 1".to_owned();
    assert_eq!(problems, [Problem::Malformed { path: "package.json".into(), cause }]);
}
