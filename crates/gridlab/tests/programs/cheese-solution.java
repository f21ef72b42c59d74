// Right. The file's name, the package and the Korean comment are all part of the test.
package study.week3;

import java.util.*;

public class BOJ_2638 {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt(), left = 0, hours = 0;
        int[] cheese = new int[rows * cols];
        for (int at = 0; at < cheese.length; at++) left += cheese[at] = in.nextInt();
        for (; left > 0; hours++) {
            // 바깥 공기에 닿은 변의 수
            int[] touched = new int[cheese.length];
            ArrayDeque<Integer> air = new ArrayDeque<>(List.of(0));
            while (!air.isEmpty()) {
                int at = air.poll();
                for (int near : new int[] {at - cols, at - 1, at + 1, at + cols})
                    if (near > 0 && near < cheese.length && touched[near]++ == 0 && cheese[near] == 0) air.add(near);
            }
            for (int at = 0; at < cheese.length; at++)
                if (cheese[at] == 1 && touched[at] >= 2) {
                    cheese[at] = 0;
                    left--;
                }
        }
        System.out.println(hours);
    }
}
