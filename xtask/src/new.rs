//! `cargo xtask new`: adds a problem crate to `crates/`.

mod draft;
mod posted;
mod practice;

use anyhow::{Context, Result, ensure};

use crate::registration::{self, LIST, LOCK, MANIFEST};
use crate::{Arguments, Workspace, name, print};
use draft::CrateDraft;
use posted::Posted;

pub fn run(workspace: &Workspace, mut arguments: Arguments<'_>) -> Result<()> {
    let title = arguments.option("--title")?;
    let number = arguments.option("--number")?;
    let port = arguments.option("--port")?;
    let listen = arguments.flag("--listen");
    let name = arguments.one_name("name")?;
    name::check(workspace, name)?;

    let draft = if listen {
        ensure!(title.is_none() && number.is_none(), "--listen brings its own title and number");
        from_post(workspace, name, port)?
    } else {
        ensure!(port.is_none(), "--port goes with --listen");
        from_options(workspace, name, title, number)?
    };
    add_or_change_nothing(workspace, name, &draft)?;
    print(&format!(
        "Added crates/{name}. {}\ndocs/adding-a-problem.md has an example.",
        draft.next_steps
    ))
}

fn from_options(
    workspace: &Workspace,
    name: &str,
    title: Option<&str>,
    number: Option<&str>,
) -> Result<CrateDraft> {
    let number =
        number.map(str::parse).transpose().ok().context("--number takes a whole number")?;
    require_free(workspace, number)?;
    let mut draft = match practice::draft(workspace, name, number)? {
        Some(draft) => draft,
        None => maze(workspace, name, number)?,
    };
    if let Some(title) = title {
        ensure!(!title.contains(char::is_control), "a title cannot have control characters");
        // Without control characters, a JSON string is also a valid TOML string.
        draft.set_key("title", &tinyjson::JsonValue::from(title.to_owned()).stringify()?);
    }
    Ok(draft)
}

fn maze(workspace: &Workspace, name: &str, number: Option<u32>) -> Result<CrateDraft> {
    let mut draft = CrateDraft::of_template(&workspace.shell, name)?;
    if let Some(number) = number {
        draft.set_key("number", &number.to_string());
    }
    draft.next_steps = format!(
        "It solves a small maze, and gridlab knows it. To make it yours:\n  \
         1. edit crates/{name}/problem.toml and crates/{name}/src/solver.rs\n  \
         2. put the statement's examples in crates/{name}/samples\n  \
         3. cargo xtask samples {name} && cargo xtask snapshots {name}"
    );
    Ok(draft)
}

fn from_post(workspace: &Workspace, name: &str, port: Option<&str>) -> Result<CrateDraft> {
    let posted = Posted::wait(&workspace.shell, port)?;
    // The wait may have been long, and the name or the number taken in the meantime.
    let workspace = &Workspace::find()?;
    name::check(workspace, name)?;
    require_free(workspace, posted.number())?;
    match practice::draft(workspace, name, posted.number())? {
        Some(draft) => Ok(posted.add_samples("posted", draft)),
        None => posted.draft(&workspace.shell, name),
    }
}

fn require_free(workspace: &Workspace, number: Option<u32>) -> Result<()> {
    let Some(number) = number else { return Ok(()) };
    let is_free = workspace.problems(&[&number.to_string()]).is_err();
    ensure!(is_free, "this workspace has problem {number} already");
    Ok(())
}

fn add_or_change_nothing(workspace: &Workspace, name: &str, draft: &CrateDraft) -> Result<()> {
    let shell = &workspace.shell;
    let originals =
        [MANIFEST, LIST, LOCK].map(|path| shell.read_file(path).map(|text| (path, text)));
    let originals = originals.into_iter().collect::<Result<Vec<_>, _>>()?;
    if let Err(error) = add(workspace, name, draft) {
        shell.remove_path(workspace.crate_folder(name))?;
        for (path, text) in originals {
            shell.write_file(path, text)?;
        }
        return Err(error.context("nothing was changed"));
    }
    Ok(())
}

fn add(workspace: &Workspace, name: &str, draft: &CrateDraft) -> Result<()> {
    let shell = &workspace.shell;
    draft.write(shell, &workspace.crate_folder(name))?;
    // In gridlab, a practice crate would take the place of the catalogue's problem.
    if !draft.is_practice {
        registration::add(shell, name)?;
    }
    registration::settle(shell, name)
}
