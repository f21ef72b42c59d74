// Right: at each level, water stays on the low cells that the outside cannot get to.
fun main() {
    val (rows, cols) = readLine()!!.split(" ").map { it.toInt() }
    val ground = List(rows) { readLine()!! }
    println((1..8).sumOf { level ->
        val low = ground.map { row -> BooleanArray(cols) { row[it] - '0' <= level } }
        fun drain(r: Int, c: Int) {
            if (r !in 0 until rows || c !in 0 until cols || !low[r][c]) return
            low[r][c] = false
            drain(r - 1, c); drain(r + 1, c); drain(r, c - 1); drain(r, c + 1)
        }
        for (r in 0 until rows) { drain(r, 0); drain(r, cols - 1) }
        for (c in 0 until cols) { drain(0, c); drain(rows - 1, c) }
        low.sumOf { row -> row.count { it } }
    })
}
