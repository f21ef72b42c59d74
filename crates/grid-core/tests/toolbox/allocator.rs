//! Every allocation of this test binary goes through our allocator.

#[global_allocator]
static ALLOCATOR: grid_core::Allocator = grid_core::Allocator;

#[test]
fn contents_survive_growing_and_shrinking_across_the_huge_page_threshold() {
    let mut numbers = Vec::new();
    for number in 0..3_000_000_u32 {
        numbers.push(number);
    }
    for length in [3_000_000, 600_000, 131_072, 131_071, 10] {
        numbers.truncate(length as usize);
        numbers.shrink_to_fit();
        assert!(numbers.iter().copied().eq(0..length));
    }
    drop(vec![1_u8; 5 << 20]);
    assert!(vec![0_u8; 5 << 20].iter().all(|&byte| byte == 0));
}
