//! Finds the class to run among those that `javac` has written.

use std::fs;
use std::path::Path;

use cafebabe::{MethodAccessFlags, MethodInfo};
use itertools::Itertools;
use walkdir::WalkDir;

pub struct MainClass {
    /// With its package.
    pub name: String,
    /// Whether it has a `public static void main` with a parameter. Java 25 also runs other forms,
    /// but the online judge's Java is older.
    pub has_classic_main: bool,
}

impl MainClass {
    /// Of the classes in `folder` that have a `main`, it prefers `Main`, as the online judge does,
    /// and then the `public` one.
    pub fn find(folder: &Path, public: &str) -> Self {
        let files = WalkDir::new(folder).into_iter().flatten();
        let classes = files.filter_map(|file| {
            let path = file.path().strip_prefix(folder).ok()?;
            let name = path.iter().map(|part| part.to_string_lossy()).join(".");
            let name =
                name.strip_suffix(".class").filter(|_| !path.starts_with("gridlab_harness"))?;
            let bytes = fs::read(file.path()).ok()?;
            let methods = cafebabe::parse_class(&bytes).map_or(Vec::new(), |class| class.methods);
            let mains = methods.iter().filter(|method| method.name == "main").collect_vec();
            let own_name = file.path().file_stem()?;
            let rank = (!mains.is_empty(), own_name == "Main", own_name == public);
            Some((rank, name.to_owned(), mains.into_iter().any(is_classic)))
        });
        let (_, name, has_classic_main) = classes.max().unwrap_or_default();
        Self { name: if name.is_empty() { "Main".to_owned() } else { name }, has_classic_main }
    }
}

fn is_classic(main: &MethodInfo<'_>) -> bool {
    main.access_flags.contains(MethodAccessFlags::PUBLIC | MethodAccessFlags::STATIC)
        && main.descriptor.to_string() == "([Ljava/lang/String;)V"
}
